"""Finding the machine's Postgres programs, or the command that installs them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from db.errors import DatabaseSetupError

OLDEST_VERSION = 14

# Most systems keep the server's programs off PATH.
_USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/libexec/postgresql*",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_INSTALL_COMMANDS = {
    "apt-get": "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y postgresql",
    "dnf": "dnf install -y postgresql-server",
    "pacman": "pacman -S --noconfirm postgresql",
    "zypper": "zypper --non-interactive install postgresql-server",
    "apk": "apk add postgresql",
}
_HOMEBREW_COMMAND = "brew install postgresql@17"


def installed_versions() -> dict[int, Path]:
    """The folder of each usable major version."""
    folders = [folder for pattern in _USUAL_FOLDERS for folder in Path("/").glob(pattern)]
    if on_path := shutil.which("initdb"):
        folders.append(Path(on_path).resolve().parent)
    versions: dict[int, Path] = {}
    for folder in dict.fromkeys(folders):
        version = _major_version(folder)
        if version >= OLDEST_VERSION:
            versions.setdefault(version, folder)
    return versions


def find_programs(version: int | None = None) -> Path:
    """The folder of the given major version, or of the newest."""
    versions = installed_versions()
    if not versions:
        raise DatabaseSetupError(how_to_install())
    if version is None:
        return versions[max(versions)]
    if version not in versions:
        raise DatabaseSetupError(
            f"Daybook's data was written by Postgres {version}, which is no longer installed. "
            f"To move it to Postgres {max(versions)}:\n"
            f"1. Install Postgres {version} again and run `daybook backup`. Or take the newest "
            "file in DAYBOOK_HOME/backups, and lose what came after it.\n"
            "2. Rename the folder DAYBOOK_HOME/postgres, and keep it until all is well.\n"
            "3. Run `daybook restore FILE`."
        )
    return versions[version]


def install_command() -> str | None:
    """A shell command that installs Postgres here, for the current user to run."""
    for manager, command in _INSTALL_COMMANDS.items():
        if shutil.which(manager):
            return command if os.geteuid() == 0 else f"sudo sh -c '{command}'"
    return _HOMEBREW_COMMAND if shutil.which("brew") else None


def how_to_install() -> str:
    missing = f"Daybook needs Postgres {OLDEST_VERSION} or newer"
    if command := install_command():
        return f"{missing}; set DATABASE_URL, or install it with: {command}"
    return f"{missing}; set DATABASE_URL, or install it and put its initdb on PATH."


def _major_version(folder: Path) -> int:
    """0 where the folder holds only client programs."""
    server = folder / "postgres"
    if not server.is_file():
        return 0
    answer = subprocess.run([server, "--version"], capture_output=True, text=True, check=False)
    found = re.search(r"\d+", answer.stdout)
    return int(found[0]) if found else 0
