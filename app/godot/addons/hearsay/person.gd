class_name HearsayPerson
extends Node2D
## Gives its parent a mind. Put it at the character's feet.
##
## The parent is any [Node2D], and is walked on errands. A [CharacterBody2D] is moved with its own physics.

## They are in a run that has begun or been restored, and [member details] is filled.
signal joined
## They were taken out of the cast, or a patch dropped them.
signal left
## [member fate] has changed.
signal fate_changed(fate: String)
signal said(line: Dictionary)
## A story names them.
signal story(story: Dictionary)
## A story has them play a clip, such as [code]gasp[/code]. [param toward] is an id, or empty.
signal acted(clip: String, toward: String)
signal did(event: Dictionary)
signal saw(event: Dictionary)
## They want to be at [param goal], in global pixels. It comes again if the goal moves.
signal errand_given(errand: Dictionary, goal: Vector2)
signal errand_ended
## They gave an errand up, as there was no way to its goal.
signal errand_failed(errand: Dictionary)

const _FATE_EVENTS: PackedStringArray = ["die", "depart", "arrive"]
## Somebody who is led, and stands for so many seconds, is going nowhere after all.
const _LONGEST_PAUSE: float = 0.5

## Their id in the scenario.
@export var id: String = ""
## If none is given, the first in the scene.
@export var society: HearsaySociety
## The player gets no errands, and does not gossip unbidden.
@export var is_player: bool = false:
	set(value):
		if value != is_player and not details.is_empty():
			society.send({"play": {"who": id} if value else {}})
			end_errand()
		is_player = value
## Switch this off to carry out [signal errand_given] yourself.
@export var walks_errands: bool = true
## For each pace, in metres a second.
@export var speeds: Dictionary[String, float] = {"walk": 1.3, "jog": 2.2, "run": 3.4}

## The library's answer to [code]person[/code], as of joining: [code]name[/code], [code]forename[/code] and the rest.
var details: Dictionary = {}
## [code]living[/code], [code]absent[/code] or [code]dead[/code].
var fate: String = "living"
## The errand in hand, or an empty one.
var errand: Dictionary = {}
## Finds their way. Its navigation layers and its avoidance are yours to set.
var walker: HearsayWalker = HearsayWalker.new()
## Whether Hearsay is walking them, as it does on the way to another map.
var is_led: bool = false

var _seconds_still: float = 0.0


func _init() -> void:
	add_child(walker, false, INTERNAL_MODE_BACK)
	walker.blocked.connect(fail_errand)


func _enter_tree() -> void:
	# Enrolling signals `joined`, which the parent's `_ready` must have the chance to connect.
	if body() == null:
		push_error("Hearsay: the parent of a HearsayPerson must be a Node2D.")
	elif body().is_node_ready():
		_enrol.call_deferred()
	else:
		body().ready.connect(_enrol, CONNECT_ONE_SHOT)


func _exit_tree() -> void:
	if is_instance_valid(society):
		society.cast.withdraw(self)


func body() -> Node2D:
	return get_parent() as Node2D


## Reports a deed. [param more] may hold [code]slyly[/code], [code]tags[/code], [code]witnesses[/code] and the like.
func do(type: String, target: String = "", more: Dictionary = {}) -> bool:
	var deed: Dictionary = more.merged({"type": type, "actor": id})
	if not target.is_empty():
		deed["target"] = target
	return society.send({"do": deed})


## Says a claim, such as [code]{"kind": "theft", "about": ["vik", "ann"]}[/code], whether or not it is true.
func tell(whom: String, claim: Dictionary) -> bool:
	return society.send({"tell": {"from": id, "to": whom, "claim": claim}})


## Asks about a person, a thing or a place. The answer is [signal said] a second later.
func ask(whom: String, about: String) -> bool:
	return society.send({"ask": {"from": id, "to": whom, "about": about}})


## Sets their stress or any trait, as in [code]{"honesty": 10}[/code].
func set_traits(values: Dictionary) -> bool:
	return society.send({"set": values.merged({"who": id}, true)})


func beliefs() -> Array[Dictionary]:
	return society.query_list({"beliefs": id})


func ties() -> Array[Dictionary]:
	return society.query_list({"ties": id})


func believes(claim: Dictionary) -> bool:
	return society.who_knows(claim).any(func(knower: Dictionary) -> bool: return knower["holder"] == id)


## What they would answer if [param asker] asked. Nobody hears it.
func would_say(asker: String, about: String) -> Array[Dictionary]:
	return society.query_list({"would_say": {"from": id, "to": asker, "about": about}})


## Gives up the errand in hand.
func fail_errand() -> void:
	if errand.is_empty():
		return
	var given_up: Dictionary = errand
	var errand_id: int = errand["id"]
	society.send({"fail": {"errand": errand_id}})
	end_errand()
	errand_failed.emit(given_up)


## For [HearsayCast].
func join(new_details: Dictionary) -> void:
	details = new_details
	if is_player:
		society.send({"play": {"who": id}})
	walker.fit(society.pixels_per_metre)
	joined.emit()
	_set_fate(str(details["fate"]))


## For [HearsayCast].
func leave() -> void:
	end_errand()
	left.emit()


## For [HearsayCast].
func end_errand() -> void:
	walker.halt()
	if not errand.is_empty():
		errand = {}
		errand_ended.emit()


## For [HearsayCast].
func put_at(pixels: Vector2) -> void:
	body().global_position += pixels - global_position


## For [HearsayCast].
func lead_to(pixels: Vector2, seconds: float) -> void:
	var step: Vector2 = pixels - global_position
	put_at(pixels)
	if not step.is_zero_approx():
		walker.motion = step.normalized() * speeds.get("walk", 1.0) * society.pixels_per_metre
		_seconds_still = 0.0
	_seconds_still += seconds
	if _seconds_still > _LONGEST_PAUSE:
		end_lead()


## For [HearsayCast].
func end_lead() -> void:
	is_led = false
	_seconds_still = 0.0
	walker.motion = Vector2.ZERO


## For [HearsayCast].
func receive(kind: String, content: Dictionary) -> void:
	match kind:
		"story":
			story.emit(content)
		"act":
			acted.emit(content["clip"], content["toward"] if content.get("toward") is String else "")
		"said":
			said.emit(content)
		"sight":
			saw.emit(content)
		"deed":
			if str(content["type"]) in _FATE_EVENTS and society.person(id) == self:
				var now: Dictionary = society.query({"person": id})
				_set_fate(str(now["fate"]))
			did.emit(content)
		"errand":
			_take_errand(content)
		"free":
			end_errand()


func _enrol() -> void:
	if not is_inside_tree():
		return
	if society == null:
		society = get_tree().get_first_node_in_group(HearsaySociety.GROUP) as HearsaySociety
	if society == null:
		push_error("Hearsay: \"%s\" finds no HearsaySociety in the scene." % id)
	else:
		society.cast.enrol(self)


func _take_errand(given: Dictionary) -> void:
	errand = given
	var to: Array = given["to"]
	var x: float = to[0]
	var y: float = to[1]
	var goal: Vector2 = society.to_pixels(Vector2(x, y))
	if walks_errands and not is_player and not (society.is_on_map(goal) and society.is_on_map(global_position)):
		walker.halt()
		is_led = true
	elif walks_errands:
		var within: float = given["within"]
		var speed: float = speeds.get(given["pace"], 1.0)
		walker.walk(body(), goal, within * society.pixels_per_metre, speed * society.pixels_per_metre)
	errand_given.emit(given, goal)


func _set_fate(new_fate: String) -> void:
	if new_fate == fate:
		return
	fate = new_fate
	walker.avoidance_layers = 0 if fate == "absent" else 1
	if fate != "living":
		end_errand()
	fate_changed.emit(fate)
