"""The command's entry point."""

import sys


def main() -> None:
    try:
        from wordhall.cli import main as command  # here, so that Ctrl+C while it loads prints no traceback

        command.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
