#!/usr/bin/env bash
# The judge: it builds, loops over the cases, diffs and counts. The lab, src/lab, does the rest and
# never calls back. Written for bash 3.2 and the tools of stock macOS.
case ${BASH_VERSION-}:${SHELLOPTS-} in :* | *posix*) exec env -u POSIXLY_CORRECT -u SHELLOPTS bash "$0" "$@" ;; esac
set -u -o pipefail

usage() {
  echo "\
./run_tests.sh [OPTIONS] [PROBLEM[/NAME]...] [FILE...]  build, run, diff; everything when nothing is named
    FILE                 judge this .py .java .cpp .js .c or .rs; alone, on the cases beside it
    --cmd COMMAND        judge this shell command
    --time-limit SECS    elapsed time per case, fractions allowed (default 10)
    --memory-limit MB    peak memory per case (default 2048)
    --stack-limit MB     the program's stack (default 256; the runtime's own for a Java or JavaScript function)
    --tolerance E        accept numbers within E, absolute or relative
    --jobs N             cases side by side (default up to 4; 1 for --cmd, --time-limit, --bless)
    --bundled            judge the single-file submissions, each compiled alone by rustc -O
    --bless              write missing answers, and the named cases', from what the program prints
./run_tests.sh add-case PROBLEM                         keep a pasted page's examples, and draft gen.py
./run_tests.sh add-case PROBLEM/NAME ARGUMENT... [--answer VALUE]    keep one example
./run_tests.sh add-case PROBLEM/NAME --answer TEXT      keep a stdin program's case, its input from stdin
./run_tests.sh ask [PROBLEM]                            print a request for a generator and a reference
    --reply FILE         check your assistant's reply, and store its files if they pass; - is stdin or a paste
    --assistant COMMAND  do both: the command gets the request on stdin, and prints the reply
./run_tests.sh stress [PROBLEM] [FILE... | --cmd COMMAND] [--seed N] [--rounds N] [--save NAME] [limits]
                                                        find a failing input and shrink it
    --size N|SHAPE       play only rounds of this size
    --against FILE       the solution that you trust (default: brute.* in the folder)
    --gen FILE           prints an input for a seed (default: gen.*; else a draft)
./run_tests.sh run [PROBLEM[/NAME]] [FILE | --cmd COMMAND] [ARGUMENT...]
                                                        run once, with every print and no time limit: on that case,
                                                        on those arguments, on stdin, or on the last counterexample
./run_tests.sh bench [PROBLEM] [FILE | --cmd COMMAND]   time the full-size shapes
./run_tests.sh template PROBLEM LANGUAGE                a blank solution: python java cpp javascript rust
./run_tests.sh template PROBLEM gen                     a Python generator, drafted from the page
./run_tests.sh gen PROBLEM [SHAPE | --size N] [--seed N]    one input on stdout: small, or full-size as by \`full\`
./run_tests.sh bundle PROBLEM                           one self-contained .rs file on stdout

PROBLEM:  a folder of testdata, or the path of any folder or tree of folders. NAME may hold *
          With none, the current directory if it has cases or a page
Verdicts: AC accepted, WA wrong answer, RE crash, TLE time, MLE memory, OLE endless output,
          RAN no crash or hang in \`stress\`, but no reference to check the answers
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

# Prints the lab's path, from cargo's own account of where it went.
build_lab() (
  cd "$root" && cargo build --quiet --profile lab --example lab --message-format=json-render-diagnostics |
    sed -n '/.*"executable":"\(.*\)","fresh".*/ { s//\1/; s/\\\(.\)/\1/g; p; }'
)

# The lab kills its programs before it ends.
# shellcheck disable=SC2317,SC2329 # The trap calls it.
clean_up() {
  local job
  for job in $(jobs -p); do kill "$job" && wait "$job"; done 2>/dev/null
  rm -rf "$scratch"
}

# Diffs, prints and counts the cases as the lab hands them over: see src/lab/commands/report.rs.
tally() {
  local line verdict colour diffs=0 passed=0 failed=0 skipped=0 slow='' status=0 summary
  while IFS= read -r line || return 2; [ "$line" != end ]; do
    verdict=${line%% *} line=${line#* }
    case $verdict in
      '') printf ' %s\n' "$line"; continue ;;
      say) progress ""; printf '%s\n' "$line"; continue ;;
      skip) skipped=$((skipped + line)); continue ;;
      unjudged) status=2; continue ;;
      diff)
        diffs=$((diffs + 1))
        cmp -s "$scratch/$diffs.expected" "$scratch/$diffs.got"
        case $? in 0) verdict=AC ;; 1) verdict=WA ;; *) die "cannot compare the outputs" ;; esac ;;
    esac
    if [ "$verdict" = AC ]; then passed=$((passed + 1)) colour=32; else failed=$((failed + 1)) colour=31; fi
    [[ $line != *'MB slow'* ]] || slow=yes
    progress ""
    if [[ -t 1 && -z ${NO_COLOR-} ]]; then
      printf '\033[%sm%-3s\033[0m %s\n' "$colour" "$verdict" "$line"
    else
      printf '%-3s %s\n' "$verdict" "$line"
    fi
  done
  [ -z "$slow" ] || echo "slow: right, but it costs clearly more than a good algorithm would; a site may refuse it"
  summary="$passed passed, $failed failed"
  ((skipped == 0)) || summary+=", $skipped skipped"
  echo "$summary" || return 2
  return $((status ? status : failed > 0))
}

case $OSTYPE in msys* | cygwin*) die "Git Bash cannot run the judge; use WSL" ;; esac
for argument; do
  case $argument in -h | --help) usage; exit ;; esac
done
command -v cargo >/dev/null || die "cargo is missing: install Rust 1.75 or later"
root=$(find_root) || exit 2
progress "building the judge"
# The tests name a lab that is already built.
lab=${JUDGE_LAB:-$(build_lab)} || die "the build failed"
progress ""
scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || exit 2
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
# In the background, so that a signal's trap need not wait for the lab.
case ${1-} in
  add-case | ask | bench | bundle | gen | run | stress | template) "$lab" "$0" "$root" "$scratch" "$@" <&0 & ;;
  *) "$lab" "$0" "$root" "$scratch" suite "$@" | tally & ;;
esac
wait $!
case $? in 0) exit 0 ;; 1) exit 1 ;; 130) exit 130 ;; *) exit 2 ;; esac
