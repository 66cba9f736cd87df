class_name Footer
extends Node2D
## The story line, the keys, and what can be done just here.

const SIZE: Vector2 = Vector2(1056, 96)
const _NOTICE_SECONDS: float = 6.0
const _KEYS: Dictionary[String, String] = {
	"Arrows": "walk", "E": "steal, pay or use", "Q": "question", "R": "plant a rumour", "F5": "save", "F9": "load",
	"F2": "write a recording",
}

var prompt: String = ""
var story: String = ""
var notice: String = ""

var _pen: Pen = Pen.new(self)
var _earlier_story: String = ""
var _notice_left: float = 0.0


func _process(delta: float) -> void:
	_notice_left -= delta
	if _notice_left <= 0.0:
		notice = ""
	queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, SIZE), Pen.PANEL)
	_pen.text(Rect2(0, 5, SIZE.x, 20), _earlier_story, 14, Pen.MUTED)
	_pen.text(Rect2(0, 26, SIZE.x, 28), story, 19, Pen.PAPER)
	var x: float = 100.0
	for cap: String in _KEYS:
		x += _pen.key(Vector2(x, 65), cap, _KEYS[cap], 13, Pen.MUTED) + 24
	_draw_pill(prompt, -40, Pen.GOLD)
	_draw_pill(notice, -76, Pen.PAPER)


func tell(words: String) -> void:
	_earlier_story = story
	story = words


func notify(words: String) -> void:
	notice = words
	_notice_left = _NOTICE_SECONDS


func _draw_pill(words: String, top: float, colour: Color) -> void:
	if words.is_empty():
		return
	var size: Vector2 = _pen.measure(words, 15, SIZE.x - 80) + Vector2(32, 8)
	var area: Rect2 = Rect2(Vector2((SIZE.x - size.x) / 2, top + 30 - size.y), size)
	_pen.card(area, Color(Pen.PANEL, 0.92), 15)
	_pen.text(area, words, 15, colour)
