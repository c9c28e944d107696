# shellcheck shell=bash
# Runs the functions step_NAME of .ci/run. Many of them leave a core idle, so a second lane runs at the lowest priority.
# shellcheck disable=SC2154  # the lists of steps are .ci/run's

# Notes a step that passes in $results, so that one that is killed, or never starts, counts as failed.
run_step() {
    local began=$SECONDS status
    say "== $1"
    # Not `step || ...`, inside which bash would ignore errors.
    set +e
    (
        set -e
        "step_$1"
    )
    status=$?
    set -e
    ((status != 0)) || touch "$results/$1.passed"
    say "== $1 took $((SECONDS - began)) s"
}

run_each() {
    local step
    for step in "$@"; do run_step "$step"; done
}

start_spare_lane() {
    say "== in spare time, with their output at the end: $*"
    # A process group of its own, so that all of it can be stopped.
    set -m
    (
        renice -n 19 -p "$BASHPID" >/dev/null
        run_each "$@"
    ) </dev/null &>"$results/spare.log" &
    spare_lane=$!
    set +m
}

finish_spare_lane() {
    wait "$spare_lane" || true
    spare_lane=
    cat "$results/spare.log" >&2
}

clean_up() {
    [[ -z $spare_lane ]] || kill -- "-$spare_lane" 2>/dev/null || true
    rm -rf "$results"
}

run_steps() {
    local step first=() spare=() late=() failed=()
    results=$(mktemp -d)
    spare_lane=
    trap clean_up EXIT
    for step in "$@"; do
        if [[ " ${spare_time_steps[*]} " == *" $step "* ]]; then
            spare+=("$step")
        elif [[ " ${late_steps[*]} " == *" $step "* ]]; then
            late+=("$step")
        else
            first+=("$step")
        fi
    done

    if ((${#first[@]} > 0 && ${#spare[@]} > 0)) && prepare_spare_time; then
        start_spare_lane "${spare[@]}"
        run_each "${first[@]}"
        finish_spare_lane
    else
        run_each "${first[@]}" "${spare[@]}"
    fi
    run_each "${late[@]}"

    for step in "$@"; do
        [[ -f $results/$step.passed ]] || failed+=("$step")
    done
    if ((${#failed[@]} > 0)); then
        say "failed: ${failed[*]}"
        exit 1
    fi
    say "all steps passed"
}
