# Reports each name that is defined twice in C files that clang-format has laid out. Only static
# functions and constants of different .c files may share a name.

function found(name, reach,    unit) {
  # The kernels are one file's worth of names, written once for each processor.
  unit = FILENAME ~ /^engine\/network\/kernel/ ? "kernels" : FILENAME
  if (name == "main" || (name, unit) in seen)
    return
  seen[name, unit]
  if (name in first && (reach == "tree" || name in shared))
    print "src/" FILENAME ":" FNR ": " name " is also defined at src/" first[name]
  if (!(name in first) || (reach == "tree" && !(name in shared)))
    first[name] = FILENAME ":" FNR
  if (reach == "tree")
    shared[name]
}
function last_word(text) {
  sub(/[^A-Za-z0-9_]+$/, "", text)
  sub(/.*[^A-Za-z0-9_]/, "", text)
  return text
}
function before(text, pattern) { sub(pattern ".*", "", text); return last_word(text) }
function linkage(line) { return line ~ /^static/ && FILENAME ~ /\.c$/ ? "own" : "tree" }

FNR == 1 { in_enum = in_comment = 0; previous = "" }
in_comment { in_comment = !/\*\//; next }
{ gsub(/\/\*([^*]|\*[^\/])*\*\//, ""); in_comment = sub(/\/\*.*/, "") }

/^#undef / { delete first[$2]; delete shared[$2] }
/^#define / { name = $2; sub(/\(.*/, "", name); if (name !~ /^_/) found(name, "tree") }
/^(typedef )?enum( [A-Za-z0-9_]+)?$/ { in_enum = 1 }
in_enum && /^  [A-Z]/ { found(before($0, "[=,]"), "tree") }
/^}/ { in_enum = 0 }
/^} [A-Za-z0-9_]+;/ { found(last_word($0), "tree") }
/^struct [A-Za-z0-9_]+$/ { found($2, "tree") }
/^typedef .*\(\*/ { found(before($0, "\\)"), "tree") }
/^typedef .*[;,]/ && !/\(\*|^typedef struct/ { found(before($0, "( \\(|\\[|;| __attr)"), "tree") }
/^[a-z][a-z0-9_]* \(/ && previous ~ /^[A-Za-z]/ && previous !~ /;$/ { found($1, linkage(previous)) }
/^[A-Za-z][^(]*( = |[A-Z\]]$)/ && /^(static )?const / && !/\*$/ && (/ = / || /[ *][A-Z_0-9]+(\[.*)?$/) {
  found(before($0, "(\\[| = )"), linkage($0))
}
{ previous = $0 }
