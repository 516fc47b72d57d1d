# shellcheck shell=bash
# What the scripts here share. It leaves them in the repository's root, with a folder $work that goes on exit.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d "${TMPDIR:-/tmp}/copra.XXXXXX")
trap 'rm -rf "$work"' EXIT

# The same JDK as Maven takes.
# shellcheck disable=SC2034
jdk=${JAVA_HOME:+$JAVA_HOME/bin/}

fail() {
  echo "$0: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails. The output stays in $work/log until the next one.
quietly() {
  "$@" >"$work/log" 2>&1 </dev/null || {
    cat "$work/log" >&2
    fail "this failed: $*"
  }
}

# Copies what a commit of the working tree would hold into a new folder, so that no earlier build has a say.
copy_tree() {
  mkdir "$1"
  git ls-files -z --cached --others --exclude-standard | while IFS= read -r -d '' file; do
    [[ ! -e $file ]] || printf '%s\0' "$file"
  done | tar --null -T - -cf - | tar -C "$1" -xf -
}

step() {
  echo "[$SECONDS s] $*"
}

# Makes a local repository that shares the user's downloads, but not org/copra2d: no earlier install is read, and none is
# left.
private_repository() {
  local folder name
  mkdir -p "$1/org"
  for folder in "$HOME"/.m2/repository/*/ "$HOME"/.m2/repository/org/*/; do
    name=${folder#"$HOME"/.m2/repository/}
    [[ ! -d $folder || $name == org/ || $name == org/copra2d/ ]] || ln -s "$folder" "$1/${name%/}"
  done
}
