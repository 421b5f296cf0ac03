#compdef tabla
# Zsh completion for tabla. The verbs and options come from its own help.

local program=$words[1] line
local -a verbs specs help match mbegin mend
local -A values=(
  --level '(quick normal deep)' --plies '(0 1 2 3 4)'
  --owner '(player opponent centre)' --colour '(auto always never)'
  --kind '(play double take cube resign)' --period '(day month year)'
  --phase '(opening middle-game blitz prime holding-game back-game race bear-off)'
  --cube-error '(missed-double missed-cash early-double too-good wrong-take wrong-pass missed-beaver wrong-beaver)'
  --format '(text xg)' --dates '(dmy mdy)'
)
[[ $words[2] == (stats|find|quiz) ]] && values[--owner]='(me opponent centre)'

if [[ $PREFIX != -* ]] && { (( CURRENT == 2 )) || [[ $words[2] == help ]] }; then
  for line in ${(f)"$($program help)"}; do
    [[ $line =~ '^  ([a-z]+).*  ([A-Z].*)$' ]] && verbs+="$match[1]:$match[2]"
  done
  _describe verb verbs || _files
  return
fi

help=(${(f)"$($program help $words[2] 2>/dev/null || $program help)"})
for line in $help; do
  [[ $line =~ '^  (-., |    )(--[a-z-]+)(=([^ ]+))? *(.*)$' ]] || continue
  local option=$match[2] value=${match[4]//:/\\:} meaning=${match[5]//[\[\]]/}
  specs+="*$option${value:+=}[$meaning]${value:+:$value:${values[$option]:-_files}}"
done
_arguments $specs '*:file:_files'
