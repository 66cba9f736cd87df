class_name Inn
extends Node2D
## The inside of the inn: a map of its own, joined to the village by the scenario's one passage, with a bed.

signal woke

const _DAY: float = 86400.0
## The scenario begins at 08:00, and the player wakes at 07:00.
const _MORNING: float = _DAY - 3600.0
## A frame skips no more than this many seconds, so that the game does not freeze.
const _SLICE: float = 1200.0
## In metres.
const _DOOR_REACH: float = 1.0
const _BED_REACH: float = 2.0

var is_asleep: bool = false

@onready var bed: Node2D = $Bed
@onready var _society: HearsaySociety = get_parent()


## The two ends of the passage, in global pixels. The outer one is first.
func doors() -> PackedVector2Array:
	var passage: Dictionary = _society.written["stage"]["passages"][0]
	var ends: PackedVector2Array = PackedVector2Array()
	for end: Array in [passage["from"], passage["to"]]:
		var x: float = end[0]
		var y: float = end[1]
		ends.append(_society.to_pixels(Vector2(x, y)))
	return ends


## Which of [method doors] somebody can reach, or -1.
func door_at(feet: Vector2) -> int:
	for index: int in 2 if _society.is_running() else 0:
		if feet.distance_to(doors()[index]) <= _DOOR_REACH * _society.pixels_per_metre:
			return index
	return -1


func is_by_bed(feet: Vector2) -> bool:
	return feet.distance_to(bed.global_position) <= _BED_REACH * _society.pixels_per_metre


func sleep_until_morning() -> void:
	var now: float = _society.query({"time": true})["t"]
	var left: float = fposmod(_MORNING - now, _DAY)
	is_asleep = true
	while left > 0.0 and _society.skip(minf(left, _SLICE)):
		left -= _SLICE
		await get_tree().process_frame
	is_asleep = false
	woke.emit()
