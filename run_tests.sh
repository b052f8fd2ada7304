#!/usr/bin/env bash
# The judge: it builds the solvers, runs them or your program on each case, and diffs the output.
# Everything else is handed to the lab, src/lab. Written for bash 3.2 and the tools of stock macOS.
set -u -o pipefail

usage() {
  cat <<'END'
./run_tests.sh [OPTIONS] [PROBLEM[/NAME]...]    build, run, diff; everything when nothing is named
    --cmd COMMAND        judge this shell command instead of our solver (one problem; no .err cases)
    --time-limit SECS    per case, fractions allowed (default 2; marbles 0.6, parking 3)
    --bundled            judge the single-file submissions, each compiled alone by rustc -O
    --bless              write the named cases' .out from what the program prints
./run_tests.sh bundle PROBLEM                   one self-contained .rs file on stdout
./run_tests.sh gen PROBLEM [SHAPE] [--seed N]   one input on stdout; small and random without SHAPE
./run_tests.sh stress [PROBLEM] [--cmd COMMAND] [--seed N] [--rounds N] [--time-limit SECS] [--save NAME]
                                                find a failing input and shrink it (500 rounds, seed 1)
./run_tests.sh bench [PROBLEM] [--cmd COMMAND]  time the full-size cases

Problems: the folders of testdata
Verdicts: AC accepted, WA wrong answer, RE crash, TLE too slow, OLE 16 MiB of output
Status:   0 all passed, 1 a case failed, 2 nothing could be judged
END
}

readonly OUTPUT_LIMIT_KIB=16384

# Users' text, with its control bytes escaped.
show() { if [[ $1 == *[[:cntrl:]]* ]]; then printf %q "$1"; else printf %s "$1"; fi; }
warn() { printf 'run_tests.sh: %s\n' "$(show "$1")" >&2; }
die() { warn "$1"; exit 2; }

# Sets bin, problems and lab from cargo's own account of what it built, wherever that went. The
# checksum forces a rebuild when the sources differ but their dates do not say so: see src/lib.rs.
build() {
  local built path
  built=$(
    cd "$root" && checksum=$(find -L Cargo.toml src -type f -exec cksum {} + | LC_ALL=C sort | cksum) &&
      JUDGE_SOURCES=$checksum cargo build --quiet --release --bins --example lab \
        --message-format=json-render-diagnostics |
      sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' | sed 's/\\\(.\)/\1/g' | sort
  ) || die "the build failed"
  problems=()
  while IFS= read -r path; do
    case $path in
      */examples/lab) bin=${path%/examples/lab} lab=("$path" "$0" "$root" "$scratch") ;;
      *) problems+=("${path##*/}") ;;
    esac
  done <<<"$built"
}

# ---- Running and diffing one case ----

# Whether a process younger than the program may be alive. Only Linux tells, and cheaply.
any_younger() {
  local pid=$program_group newest
  while read -r _ _ _ _ newest </proc/loadavg; do
    ((pid != newest)) || break
    if ((++pid > newest)) || [ -e "/proc/$pid/exe" ]; then return 0; fi
  done
  return 1
}

# Kills the program's and the watchdog's process groups, and then any child that left its group,
# which is known by the mark in its environment.
stop_program() {
  local strays stray
  [ -n "$program_group" ] || return 0
  kill -KILL -- "-$program_group" ${watchdog_group:+"-$watchdog_group"}
  wait "$program_group" ${watchdog_group:+"$watchdog_group"}
  while any_younger; do
    strays=$(grep -lF "JUDGE_CASE=$scratch" /proc/[0-9]*/environ)
    [ -n "$strays" ] || break
    for stray in $strays; do kill -KILL "${stray//[!0-9]/}"; done
  done
  program_group='' watchdog_group=''
} 2>/dev/null

# run INPUT SECONDS PROGRAM...: sets status, and leaves stdout, stderr, time and late in scratch.
run() {
  local input=$1 seconds=$2 TIMEFORMAT=%3R
  shift 2
  : >"$scratch/late"
  {
    time {
      set -m # gives each background job a process group of its own
      (
        ulimit -c 0 -f "$OUTPUT_LIMIT_KIB"
        JUDGE_CASE=$scratch exec "$@"
      ) <"$input" >"$scratch/stdout" 2>"$scratch/stderr" &
      program_group=$!
      (sleep "$seconds" && echo late >"$scratch/late" && kill -KILL -- "-$program_group") >/dev/null &
      watchdog_group=$!
      set +m
      wait "$program_group"
      status=$?
    } 2>/dev/null
  } 2>"$scratch/time"
  stop_program
}

# Whether two files agree, apart from a BOM, CRLF, blanks that end a line and blank lines that end
# the file, and the second was not cut short. NUL is recoded, because some awks end a line there.
agree() (
  export LC_ALL=C
  exec awk -v room=$((OUTPUT_LIMIT_KIB * 1024)) '
    function next_line(file,    read, line, end) {
      if ((read = (getline line <file)) < 0) exit 2
      more += read
      if (file == ARGV[2] && (room -= length(line) + read) <= 0) exit 1
      if (!lines && substr(line, 1, 3) == "\357\273\277") line = substr(line, 4)
      for (end = length(line); end && index(" \t\r", substr(line, end, 1)); end--) continue
      return "=" substr(line, 1, end) # a string, so that 01 is not 1
    }
    BEGIN {
      do { more = 0; if (next_line(ARGV[1]) != next_line(ARGV[2])) exit 1; lines++ } while (more)
    }' <(exec tr '\000' '\001' <"$1") <(exec tr '\000' '\001' <"$2")
)

# judge STEM SECONDS PROGRAM...: runs the case STEM.in, and sets verdict.
judge() {
  local expected=$1.out got=$scratch/stdout proper_status=0
  if [ -e "$1.err" ]; then expected=$1.err got=$scratch/stderr proper_status=1; fi
  run "$1.in" "${@:2}"
  if [[ ! -s $scratch/late && $status == "$proper_status" && -f $expected && -r $expected ]] &&
    { cmp -s "$expected" "$got" || agree "$expected" "$got"; }; then verdict=AC
  elif [ -n "$(find "$scratch"/std{out,err} -size "+$((OUTPUT_LIMIT_KIB * 1024 - 1))c")" ]; then verdict=OLE
  elif [ -s "$scratch/late" ]; then verdict=TLE
  elif ((status != proper_status && status != 0)); then verdict=RE
  else verdict=WA
  fi
}

# ---- The suite ----

parse_options() {
  user_command='' time_limit='' bundled='' bless='' filters=() options=()
  while (($#)); do
    case $1 in
      --cmd=* | --time-limit=*) set -- "${1%%=*}" "${1#*=}" "${@:2}"; continue ;;
      --cmd | --time-limit)
        [ -n "${2-}" ] || die "$1 needs a value"
        if [ "$1" = --cmd ]; then user_command=$2; else time_limit=$2; fi
        options+=("$1" "$2")
        shift ;;
      --bundled) bundled=yes options+=("$1") ;;
      --bless) bless=yes ;;
      -*) die "unknown option '$1'; see --help" ;;
      *) filters+=("${1#*testdata/}") ;;
    esac
    shift
  done
  [[ -z $time_limit || ($time_limit =~ ^[0-9]*\.?[0-9]+$ && $time_limit == *[1-9]*) ]] ||
    die "--time-limit takes a number of seconds above 0, not '$time_limit'"
  [[ -z $user_command || -z $bundled ]] || die "--cmd and --bundled exclude each other"
  [[ -z $user_command$bless || ${#filters[@]} -gt 0 ]] || die "name a problem or a case for --cmd or --bless"
}

# Adds to cases the stems that PROBLEM[/NAME] selects. Half a case is an error, never a skip.
select_cases() {
  local problem=${1%%/*} name='' folders file stem before=${#cases[@]}
  [[ $1 != */* ]] || name=${1#*/}
  [[ $problem != *' '* && " ${problems[*]} " == *" $problem "* ]] ||
    die "no problem '$problem'; there are: ${problems[*]}"
  [[ -z $user_command || $problem == "${filters[0]%%/*}" ]] || die "--cmd takes one problem"
  folders=("$root/testdata/$problem")
  if [[ -z $bless && (-z $name || $name == full-*) ]]; then
    folders[1]=$("${lab[@]}" cases "$problem") || exit 2
  fi
  for file in "${folders[0]}"/* ${folders[1]:+"${folders[1]}"/*}; do
    stem=${file%.*}
    [[ -e $file || -L $file ]] || continue
    [[ -z $name || $name == "${stem##*/}" || $name == "${file##*/}" && $name == *.in ]] || continue
    case $file in
      *.out | *.err) [ -e "$stem.in" ] || die "'$file' has no .in" ;;
      *.in)
        [[ -f $file && -r $file ]] || die "cannot read '$file'"
        [[ -e $stem.out || -e $stem.err || -n $bless ]] || die "'$file' has no .out or .err"
        [[ ! -e $stem.out || ! -e $stem.err ]] || die "'$file' has both an .out and an .err"
        [[ -e $stem.err && -n $user_command$bless ]] || cases+=("$stem") ;;
      *) warn "'$file' is not run: it is no .in, .out or .err" ;;
    esac
  done
  ((${#cases[@]} > before)) || die "no case to run for '$1'"
}

# Judges the case at STEM, prints its line, and explains a failure or blesses it.
run_case() {
  local stem=$1 folder=${1%/*} problem name seconds elapsed colour=31 blessed=''
  problem=${folder##*/} name=${folder##*/}/${stem##*/}
  # Each default lies between a plain Java solution's time and a compiled slow algorithm's.
  case $problem in marbles) seconds=0.6 ;; parking) seconds=3 ;; *) seconds=2 ;; esac
  if [ "$problem" != "$loaded" ]; then
    loaded=$problem program=("$bin/$problem")
    [ -z "$user_command" ] || program=(sh -c "$user_command")
    [ -z "$bundled" ] || program[0]=$("${lab[@]}" compile "$problem") || exit 2
  fi
  judge "$stem" "${time_limit:-$seconds}" "${program[@]}"
  if [[ -n $bless && $verdict == WA ]]; then
    { cp "$scratch/stdout" "$stem.new" && mv "$stem.new" "$stem.out"; } || die "cannot write '$stem.out'"
    verdict=AC blessed=testdata/$name.out
  fi
  [ "$verdict" != AC ] || colour=32
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then printf '\033[%sm%-3s\033[0m ' "$colour" "$verdict"; else printf '%-3s ' "$verdict"; fi
  read -r elapsed <"$scratch/time"
  show "$name"
  printf ' %ss\n' "${elapsed/,/.}"
  [ -z "$blessed" ] || printf '    wrote %s\n' "$(show "$blessed")"
  [ "$verdict" = AC ] && return
  "${lab[@]}" explain "$stem" "$verdict $status" "${time_limit:-$seconds}" ${options[@]+"${options[@]}"} "$name"
  return 1
}

run_suite() {
  local cases=() loaded='' program each passed=0 failed=0
  if ((${#filters[@]} == 0)); then
    filters=("${problems[@]}")
    for each in "$root"/testdata/*; do # a misspelt folder must not go unnoticed
      each=${each##*/}
      if [[ -d $root/testdata/$each ]]; then [[ " ${problems[*]} " == *" $each "* ]] || filters+=("$each")
      else warn "'testdata/$each' is not run: it is in no problem's folder"; fi
    done
  fi
  for each in "${filters[@]}"; do select_cases "$each"; done
  for each in "${cases[@]}"; do
    if run_case "$each"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  done
  echo "$passed passed, $failed failed"
  ((failed == 0))
}

# Runs a subcommand of the lab, and judges whatever it asks for, so that there is only one judge.
serve_lab() {
  local stem seconds shell_command
  mkfifo "$scratch/requests" "$scratch/verdicts" || exit 2
  "${lab[@]}" "$@" 3>"$scratch/requests" <"$scratch/verdicts" &
  lab_process=$!
  while IFS= read -r -d '' stem && read -r -d '' seconds && IFS= read -r -d '' shell_command; do
    judge "$stem" "$seconds" sh -c "$shell_command"
    echo "$verdict $status"
  done <"$scratch/requests" >"$scratch/verdicts"
  wait "$lab_process"
  status=$? lab_process=''
  return "$status"
}

clean_up() {
  stop_program
  [ -z "$lab_process" ] || { kill "$lab_process" && wait "$lab_process"; } 2>/dev/null
  rm -rf "$scratch"
}

for argument; do
  case $argument in -h | --help) usage; exit ;; esac
done
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || exit 2
program_group='' watchdog_group='' lab_process=''
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
case ${1-} in
  bundle | gen | stress | bench) build; serve_lab "$@" ;;
  *) parse_options "$@"; build; run_suite ;;
esac
