"""A program that turns a page's HTML into its readable text. A hostile page stalls only this."""

import sys

import trafilatura


def main() -> None:
    html, url = sys.stdin.buffer.read(), sys.argv[1]
    text = trafilatura.extract(html, url, include_links=True, include_comments=False)
    sys.stdout.buffer.write((text or trafilatura.html2txt(html)).encode())


if __name__ == "__main__":
    main()
