# shellcheck shell=bash
# Sourced by the scripts beside this folder. Each `need_*` installs one thing, once,
# in a cache folder outside the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE=${HEY_ROBOT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hey-robot}
# When set, the newest Home Assistant is its latest beta and not the pinned release.
BETA=${HEY_ROBOT_BETA:-}
PATH=$PATH:/usr/sbin:/sbin:$CACHE/uv/bin:$CACHE/python/bin
mkdir -p "$CACHE"

fail() {
  echo "$*" >&2
  exit 1
}

# once FOLDER INPUTS COMMAND...: runs the command, unless it last made the folder from the same inputs.
once() {
  local stamp=$1/.installed inputs
  inputs=$(cksum <<<"$2")
  [[ -f $stamp && $(<"$stamp") == "$inputs" ]] && return
  echo "Installing $1"
  rm -rf "$1"
  "${@:3}"
  echo "$inputs" >"$stamp"
}

# need_system PROGRAM_OR_PATH:DEBIAN_PACKAGE...
need_system() {
  local pair missing=()
  for pair; do
    command -v "${pair%:*}" >/dev/null || [[ ${pair%:*} == /* && -e ${pair%:*} ]] || missing+=("${pair#*:}")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    fail "Some system packages are missing. On Debian: sudo apt-get install ${missing[*]}"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

install_uv() {
  python3 -m venv "$CACHE/uv" || fail "Please install uv: https://docs.astral.sh/uv/"
  "$CACHE/uv/bin/pip" install --quiet uv
}

need_uv() {
  command -v uv >/dev/null || install_uv
}

# conda_install FOLDER PACKAGE
conda_install() {
  command -v micromamba >/dev/null || fail "Please install micromamba, which is needed to fetch $2."
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# new_environment FOLDER: an empty one, on a Python that Home Assistant accepts.
new_environment() {
  local python='>=3.14.2,<3.15'
  need_uv
  uv venv --quiet --no-project --python "$python" "$1" && return
  echo "uv could not fetch Python 3.14. Trying micromamba."
  conda_install "$CACHE/python" "python$python"
  uv venv --quiet --no-project --python "$CACHE/python/bin/python" "$1"
}

install_home_assistant() {
  local folder=$CACHE/$1
  # Home Assistant's voice detection has no wheels.
  need_system g++:g++
  new_environment "$folder"
  if [[ $1 == hass && -n $BETA ]]; then
    uv pip install --quiet --python "$folder" --prerelease allow homeassistant
  else
    uv pip install --quiet --python "$folder" --group "$1"
  fi
  grep -v home-assistant-frontend "$folder"/lib/*/site-packages/homeassistant/package_constraints.txt \
    >"$folder/constraints.txt"
  "$folder/bin/python" scripts/lib/hass_requirements.py |
    uv pip install --quiet --python "$folder" --constraints "$folder/constraints.txt" --requirements -
}

own_requirements() {
  "$CACHE/$1/bin/python" -c 'import json, sys; print(*json.load(sys.stdin)["requirements"], sep="\n")' \
    <custom_components/hey_robot/manifest.json
}

install_own_requirements() {
  local folder=$CACHE/$1
  need_uv
  own_requirements "$1" | uv pip install --quiet --python "$folder" --constraints "$folder/constraints.txt" --requirements -
  mkdir "$folder/ours"
}

# group NAME: the text of a dependency group.
group() {
  awk "/^$1 = \\[/,/\\]\$/" pyproject.toml
}

# The tools with the oldest supported release in $CACHE/dev, and the newest release in $CACHE/hass.
need_home_assistant() {
  local name
  need_system ffmpeg:ffmpeg
  for name in dev hass; do
    once "$CACHE/$name" "$BETA$(group "$name" && cat scripts/lib/hass_requirements.py)" install_home_assistant "$name"
    once "$CACHE/$name/ours" "$(own_requirements "$name")" install_own_requirements "$name"
  done
  PATH=$CACHE/dev/bin:$PATH
}

need_namespace() {
  need_system ip:iproute2 unshare:util-linux
}

need_frontend() {
  need_system npm:npm
  (($(node --print 'parseInt(process.versions.node)') >= 20)) || fail "Please install Node.js 20 or newer."
  once frontend/node_modules "$(<frontend/package-lock.json)" npm ci --prefix frontend --no-audit --no-fund
}
