# Bash completion for hearsay. The commands and options are read from --help, so they are always those installed.
_hearsay() {
    local typed=${COMP_WORDS[COMP_CWORD]} command=() words=
    ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    if [[ $typed == -* ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-h,)?(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        words=$("$1" --help 2>/dev/null | sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z-]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _hearsay hearsay
