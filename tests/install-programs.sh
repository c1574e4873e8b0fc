#!/bin/sh
# Installs the system programs that the tests need, as root on Debian or Ubuntu. Elsewhere it prints how.
# Arguments name further programs, each as PROGRAM:PACKAGE, or /FOLDER:PACKAGE for a library.
set -eu
for folder in /usr/sbin /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done

missing=
for need in git:git openssl:openssl pg_ctl:postgresql nginx:nginx-light pgbouncer:pgbouncer \
  WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb "$@"; do
  command -v "${need%:*}" >/dev/null || [ -d "/${need%:*}" ] || missing="$missing ${need#*:}"
done
browser=
{ command -v chromium-headless-shell || command -v chromium || command -v google-chrome; } >/dev/null ||
  browser=chromium-headless-shell
[ -n "$missing$browser" ] || exit 0

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "Some tests will be skipped. To run them: sudo apt-get install$missing $browser"
  exit 0
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
if [ -n "$browser" ] && grep -qx ID=ubuntu /etc/os-release; then
  # Ubuntu's chromium package only points to a snap, which doesn't run in containers.
  # Before .venv is ready, this is left to the next call.
  [ ! -f .venv/.installed-dev ] || .venv/bin/playwright install --with-deps chromium
  browser=
fi
# shellcheck disable=SC2086 # one word for each package
apt-get install -y -qq --no-install-recommends $missing $browser >/dev/null
