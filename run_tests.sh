#!/usr/bin/env bash
# The judge: it builds, loops over the cases, diffs and counts. The lab, src/lab, does the rest and
# never calls back. Written for bash 3.2 and the tools of stock macOS.
case ${BASH_VERSION-}:${SHELLOPTS-} in :* | *posix*) exec env -u POSIXLY_CORRECT -u SHELLOPTS bash "$0" "$@" ;; esac
set -u -o pipefail

usage() {
  echo "\
./run_tests.sh [OPTIONS] [PROBLEM[/NAME]...] [FILE]   build, run, diff; everything when nothing is named
    FILE                 judge this .py .java .cpp .js .c or .rs (one problem; .err cases are left out)
    --cmd COMMAND        judge this shell command (likewise)
    --time-limit SECS    elapsed time per case, fractions allowed (default 10)
    --memory-limit MB    peak memory per case (default 2048)
    --bundled            judge the single-file submissions, each compiled alone by rustc -O
    --bless              write the named cases' .out from what the program prints
./run_tests.sh stress [PROBLEM] [FILE | --cmd COMMAND] [--seed N] [--rounds N] [--save NAME] [limits]
                                                      find a failing input and shrink it
./run_tests.sh bench [PROBLEM] [FILE | --cmd COMMAND] time the full-size cases
./run_tests.sh template PROBLEM LANGUAGE              a blank solution: python java cpp javascript rust
./run_tests.sh add-case PROBLEM/NAME ARGUMENT... [--answer VALUE]
                                                      keep an example that is pasted from a statement
./run_tests.sh gen PROBLEM [SHAPE] [--seed N]         one input on stdout; small and random without SHAPE
./run_tests.sh bundle PROBLEM                         one self-contained .rs file on stdout

Problems: the folders of testdata. NAME may hold *
Verdicts: AC accepted, WA wrong answer, RE crash, TLE time, MLE memory, OLE 16 MiB of output
Status:   0 all passed, 1 a case failed, 2 something could not be judged"
}

die() { echo "run_tests.sh: $1" >&2; exit 2; }
progress() { [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2; }

# The folder that this file really lies in, behind any symbolic links.
find_root() (
  file=$0
  while CDPATH='' cd -P -- "$(dirname -- "$file")" || exit; [ -L "./${file##*/}" ]; do
    file=$(readlink "./${file##*/}")
  done
  pwd
)

# Prints the lab's path, from cargo's own account of where it went. The checksum forces a rebuild
# when the sources differ but their dates do not say so: see src/lib.rs.
build_lab() (
  cd "$root" && checksum=$(find -L Cargo.toml src/*.rs src/lab -type f -exec cksum {} + | LC_ALL=C sort | cksum) &&
    JUDGE_SOURCES=$checksum cargo build --quiet --profile lab --example lab --message-format=json-render-diagnostics |
    sed -n '/.*"executable":"\(.*\)","fresh".*/ { s//\1/; s/\\\(.\)/\1/g; p; }'
)

# In the background, so that a signal's trap need not wait for it. Any fault of its own ends the run.
lab() {
  "$lab" "$0" "$root" "$scratch" "$@" </dev/null &
  wait $!
  case $? in 0) return 0 ;; 1) return 1 ;; 130) exit 130 ;; *) exit 2 ;; esac
}

# The lab kills its program before it ends.
clean_up() {
  local job
  for job in $(jobs -p); do kill "$job" && wait "$job"; done 2>/dev/null
  rm -rf "$scratch"
}

# Counts the case that the lab has just run, and prints its report, which is on stdin.
tally() {
  local verdict line colour=31
  IFS= read -r line
  verdict=${line%% *} line=${line#* }
  case $verdict in
    skip) skipped=$((skipped + 1)); return ;;
    diff)
      cmp -s "$scratch/expected" "$scratch/got"
      case $? in 0) verdict=AC colour=32 ;; 1) verdict=WA ;; *) die "cannot compare the outputs" ;; esac ;;
  esac
  if [ "$verdict" = AC ]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  [[ $line != *' slow' ]] || slow=yes
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then printf '\033[%sm%-3s\033[0m ' "$colour" "$verdict"; else printf '%-3s ' "$verdict"; fi
  printf '%s\n' "$line"
  while IFS= read -r line; do printf '%s\n' "$line"; done
}

run_suite() {
  local path passed=0 failed=0 skipped=0 slow='' unjudged='' summary
  # Its status is 1 if some problem has no program, and so has its cases skipped.
  lab plan "$@" || unjudged=yes
  while IFS= read -r -d '' path; do
    lab run "$path" "$@"
    tally <"$scratch/report" || exit 2
  done <"$scratch/cases"
  [ -z "$slow" ] || echo "slow: right, but it costs clearly more than a good algorithm would; a site may refuse it"
  summary="$passed passed, $failed failed"
  ((skipped == 0)) || summary+=", $skipped skipped"
  echo "$summary" || exit 2
  [ -z "$unjudged" ] || exit 2
  ((failed == 0))
}

case $OSTYPE in msys* | cygwin*) die "Git Bash cannot run the judge; use WSL" ;; esac
for argument; do
  case $argument in -h | --help) usage; exit ;; esac
done
command -v cargo >/dev/null || die "cargo is missing: install Rust 1.75 or later"
root=$(find_root) || exit 2
progress "building the judge"
lab=$(build_lab) || die "the build failed"
progress ""
scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || exit 2
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
case ${1-} in
  add-case | bench | bundle | gen | stress | template) lab "$@" ;;
  *) run_suite "$@" ;;
esac
