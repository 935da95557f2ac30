# What the quickstart steps share. Sourced from the repository root.
source .ci/tools.sh

# Copies a project out of the checkout, and goes there.
enter_copy_of() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  # The space catches a path that is not quoted.
  cp -r "$1" "$scratch/my game"
  cd "$scratch/my game"
  rm -rf target build .gradle
}

# Swaps the two lines below the comment that invites it.
swap_marked_lines() {
  sed -i '/Swap the next two lines/{n;h;n;G}' "$1"
}
