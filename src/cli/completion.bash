# shellcheck shell=bash
# Bash completion for tabla. The verbs and options come from its own help.

_tabla() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local program=${COMP_WORDS[0]} choices=''

  # Bash splits --option=value into three words.
  if [ "$word" = = ]; then
    word=''
  elif [ "$previous" = = ]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case $previous in
    --level) choices='quick normal deep' ;;
    --plies) choices='0 1 2 3 4' ;;
    --owner)
      case ${COMP_WORDS[1]} in
        stats | find | quiz) choices='me opponent centre' ;;
        *) choices='player opponent centre' ;;
      esac
      ;;
    --kind) choices='play double take cube resign' ;;
    --phase) choices='opening middle-game blitz prime holding-game back-game race bear-off' ;;
    --cube-error)
      choices='missed-double missed-cash early-double too-good wrong-take wrong-pass'
      choices+=' missed-beaver wrong-beaver'
      ;;
    --period) choices='day month year' ;;
    --format) choices='text xg' ;;
    --dates) choices='dmy mdy' ;;
    --colour | --color) choices='auto always never' ;;
    *)
      if [[ $word == -* ]]; then
        local verb=${COMP_WORDS[1]}
        choices=$("$program" help "$verb" 2>/dev/null || "$program" help)
        choices=$(sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$choices")
      elif [ "$COMP_CWORD" -eq 1 ] || [ "$previous" = help ]; then
        choices=$("$program" help | sed -nE 's/^  ([a-z]+).*/\1/p')
      fi
      ;;
  esac
  # shellcheck disable=SC2207 # macOS has no mapfile, and no choice holds a blank
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _tabla tabla
