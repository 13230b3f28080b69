"""The set-up step behind `make`: install Postgres if it is needed, missing, and we may."""

import os
import subprocess
import sys

from bot.settings import StartError, read_settings
from db.cluster.programs import how_to_install, install_command, installed_versions


def main() -> None:
    try:
        has_own_server = "--always" not in sys.argv and read_settings().database_url
    except StartError as error:
        sys.exit(str(error))
    if has_own_server or installed_versions():
        return
    command = install_command()
    if command and _may_run(command):
        sys.stderr.write(f"Installing Postgres: {command}\n")
        subprocess.run(["/bin/sh", "-c", command], stdin=subprocess.DEVNULL, check=False)
    if not installed_versions():
        sys.exit(how_to_install())


def _may_run(command: str) -> bool:
    """Set-up never asks for a password."""
    if os.geteuid() == 0 or not command.startswith("sudo "):
        return True
    probe = subprocess.run(["/bin/sh", "-c", "sudo -n true"], capture_output=True, check=False)
    return probe.returncode == 0


if __name__ == "__main__":
    main()
