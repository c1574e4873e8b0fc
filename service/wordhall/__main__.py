"""The command's entry point."""

import gc
import sys


def main() -> None:
    try:
        gc.disable()  # modules are never garbage, and searching them takes a quarter of the start
        from wordhall.cli import main as command  # here, so that Ctrl+C while it loads prints no traceback

        gc.freeze()
        gc.enable()
        command.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
