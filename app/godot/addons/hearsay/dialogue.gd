class_name HearsayDialogue
extends Node
## What a dialogue asks of the cast, and does to it, in plain strings and numbers.
##
## Add this script as an autoload named [code]Hearsay[/code], and Dialogue Manager can say
## [code]if Hearsay.believes("mara", "theft", "you", "ann")[/code]. A claim is a kind and one or two ids, and its denial is
## [code]"not theft"[/code]. A call that fails gives false, 0 or something empty, and the society reports why.

## If it is unset, the first in the tree is used.
@export var society: HearsaySociety


func believes(holder: String, kind: String, a: String, b: String = "") -> bool:
	return confidence(holder, kind, a, b) > 0


## How sure they are, from 20 to 100, or 0 if they do not believe it.
func confidence(holder: String, kind: String, a: String, b: String = "") -> int:
	return _number_for(holder, {"who_knows": _claim(kind, a, b)}, "holder", "confidence")


## How much one person likes another, from -100 to 100.
func feeling(from: String, to: String) -> int:
	return _number_for(to, {"ties": from}, "to", "strength")


## How somebody stands with a group, from -100 to 100.
func standing(who: String, group: String) -> int:
	var answer: Variant = _query({"standing": who})
	if answer == null:
		return 0
	var standings: Dictionary = answer
	if not standings.has(group):
		_society()._fail("no group has the id \"%s\"" % group)
	var value: float = standings.get(group, 0.0)
	return roundi(value)


## One person tells another a claim, true or not.
func tell(from: String, to: String, kind: String, a: String, b: String = "") -> bool:
	return _send({"tell": {"from": from, "to": to, "claim": _claim(kind, a, b)}})


## A deed, which its target and those in sight see.
func do(kind: String, actor: String, target: String = "") -> bool:
	return _send({"do": _deed(kind, actor, target)})


## The same, but its target does not notice.
func do_slyly(kind: String, actor: String, target: String = "") -> bool:
	return _send({"do": _deed(kind, actor, target).merged({"slyly": true})})


## Whether the conditions of a rule hold, such as [code]"@mara believes theft(@you, _)"[/code].
func holds(conditions: String) -> bool:
	var ways: Variant = _query({"holds": conditions})
	return ways != null and ways != []


## The text that a set of [code]lines[/code] would give for these people. It is empty if no line fits.
func line(name_of_set: String, about: Array) -> String:
	return _object({"line": {"for": name_of_set, "about": about}}).get("text", "")


## Has that line said aloud.
func say(name_of_set: String, about: Array) -> bool:
	return _send({"say": {"for": name_of_set, "about": about}})


## All that this person knows, as fields, and as prose in [code]text[/code].
func view(who: String) -> Dictionary:
	return _object({"view": who})


static func _claim(kind: String, a: String, b: String) -> Dictionary:
	return {"kind": kind.trim_prefix("not "), "about": [a] if b.is_empty() else [a, b], "not": kind.begins_with("not ")}


static func _deed(kind: String, actor: String, target: String) -> Dictionary:
	var deed: Dictionary = {"type": kind, "actor": actor}
	return deed if target.is_empty() else deed.merged({"target": target})


## Picks one person's number out of a list. A mistyped id is a failure, and not merely somebody who is not listed.
func _number_for(person: String, question: Dictionary, id_key: String, number_key: String) -> int:
	if _query({"person": person}) != null:
		for entry: Dictionary in _society().query_list(question):
			if entry[id_key] == person:
				var value: float = entry[number_key]
				return roundi(value)
	return 0


func _object(question: Dictionary) -> Dictionary:
	var answer: Variant = _query(question)
	return answer if answer is Dictionary else {}


func _query(question: Dictionary) -> Variant:
	var asked: HearsaySociety = _society()
	return null if asked == null else asked.query(question)


func _send(message: Dictionary) -> bool:
	var told: HearsaySociety = _society()
	return told != null and told.send(message)


## It is looked for each time, since an autoload outlives scenes.
func _society() -> HearsaySociety:
	if is_instance_valid(society):
		return society
	var found: HearsaySociety = get_tree().get_first_node_in_group(HearsaySociety.GROUP) if is_inside_tree() else null
	if found == null:
		push_error("Hearsay: a dialogue has no HearsaySociety to ask.")
	return found
