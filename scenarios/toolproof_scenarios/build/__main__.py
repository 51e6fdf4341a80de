import sys
from pathlib import Path

from toolproof_scenarios.build.folder import FixtureError, build

if __name__ == "__main__":
    try:
        build(Path.cwd(), [Path(argument) for argument in sys.argv[1:]])
    except FixtureError as error:
        sys.exit(str(error))
