# Sourced by ./run and ./run-tests: installs what is missing, and leaves .venv on the PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv

# Debian's and Ubuntu's names for what Qt's wheel links to, and for the fonts of all 21 languages.
EDITOR_PACKAGES=(
    fontconfig fonts-noto-core libdbus-1-3 libegl1 libgl1 libglib2.0-bin libx11-xcb1
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0
)

# Installs those of the named packages that are missing, through sudo unless run as root.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here. If the next step fails, install your system's form of: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing system packages: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs the checkout into .venv, with the extras named by the argument, if any.
install_likho() {
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    if ! command -v cc >/dev/null || ! python3 -c '
import pathlib, sys, sysconfig
sys.exit(not pathlib.Path(sysconfig.get_path("include"), "Python.h").exists())'; then
        install_packages gcc libc6-dev python3-dev
    fi
    [[ -x $VENV/bin/pip ]] || python3 -m venv "$VENV"
    PATH=$VENV/bin:$PATH

    # A compiled module hides its source, so any change to one must build it again.
    local stamp=$VENV/installed${1:+-$1} sources
    sources=$(cd "$ROOT" && for types in $(find ime -name '*.pxd' | sort); do
        cat "$types" "${types%.pxd}.py"
    done | cat - setup.cfg setup.py | cksum)
    if [[ $(cat "$stamp" 2>/dev/null) != "$sources" ]]; then
        echo "Installing Likho into $VENV, which takes a minute or two" >&2
        pip install --quiet --disable-pip-version-check --editable "$ROOT${1:+[$1]}"
        echo "$sources" | tee "$VENV/installed" >"$stamp"
    fi
}
