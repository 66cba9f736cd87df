class_name Board
extends Node2D
## Shows whom each villager takes for the thief.

const _SIZE: Vector2 = Vector2(224, 720)
const _TOP: float = 96.0
const _ROW: float = 104.0
const _RIGHT: Color = Color("4cc2a0")
const _WRONG: Color = Color("f0709a")

## For each villager, the id of their likeliest suspect, if they have one.
var suspects: Dictionary[String, String] = {}

var _pen: Pen = Pen.new(self)
var _names: Dictionary[String, String] = {}
var _portraits: Dictionary[String, Figure] = {}
var _knowledge: Dictionary[String, Dictionary] = {}


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, _SIZE), Pen.PANEL)
	_pen.text(Rect2(0, 18, _SIZE.x, 32), "The Pie Thief", 24, Pen.GOLD)
	_pen.text(Rect2(0, 56, _SIZE.x, 24), "Who do they think it was?", 14, Pen.MUTED)
	for id: String in _portraits:
		_draw_row(id, _TOP + _portraits[id].get_index() * _ROW)
	var legend: float = _TOP + _portraits.size() * _ROW + 12
	_pen.dot(Vector2(48, legend), 5, _RIGHT)
	_pen.text(Rect2(60, legend - 10, 50, 20), "true", 13, Pen.MUTED, HORIZONTAL_ALIGNMENT_LEFT)
	_pen.dot(Vector2(128, legend), 5, _WRONG)
	_pen.text(Rect2(140, legend - 10, 50, 20), "false", 13, Pen.MUTED, HORIZONTAL_ALIGNMENT_LEFT)


## [param claim_of] gives the claim that somebody is the thief.
func show_suspicions(society: HearsaySociety, claim_of: Callable) -> void:
	suspects.clear()
	_knowledge.clear()
	for person: Dictionary in society.query_list({"people": true}):
		var id: String = person["id"]
		var is_player: bool = id == society.written["player"]
		_names[id] = "You" if is_player else person["forename"]
		if not is_player and not _portraits.has(id):
			_add_portrait(id)
		var claim: Dictionary = claim_of.call(id)
		for knower: Dictionary in society.who_knows(claim):
			var holder: String = knower["holder"]
			if not suspects.has(holder) or knower["confidence"] > _knowledge[holder]["confidence"]:
				suspects[holder] = id
				_knowledge[holder] = knower
	queue_redraw()


func _add_portrait(id: String) -> void:
	var portrait: Figure = Figure.new()
	portrait.look = Look.of(id)
	portrait.is_portrait = true
	portrait.position = Vector2(48, _TOP + _portraits.size() * _ROW + 101)
	_portraits[id] = portrait
	add_child(portrait)


func _draw_row(id: String, top: float) -> void:
	_pen.card(Rect2(12, top, 200, _ROW - 8), Color("3a3f55"), 10)
	_pen.text(Rect2(86, top + 16, 120, 24), _names[id], 16, Pen.PAPER, HORIZONTAL_ALIGNMENT_LEFT)
	var pill: Rect2 = Rect2(84, top + 48, 118, 26)
	if not suspects.has(id):
		_pen.text(pill.grow(-2), "has no idea", 14, Pen.MUTED, HORIZONTAL_ALIGNMENT_LEFT)
		return
	var confidence: float = _knowledge[id]["confidence"]
	_pen.card(pill, _RIGHT if _knowledge[id]["verdict"] in ["correct", "lucky"] else _WRONG, 13)
	_pen.text(pill, "%s, %s" % [_names[suspects[id]], "surely" if confidence >= 70 else "maybe"], 14, Pen.INK)
