class_name Game
extends Node2D
## Turns the player's keys into deeds, questions and rumours. All that follows from them is in village.hearsay.

const BAKER: String = "marta"
const SAVE_PATH: String = "user://pie-thief.save"
const RECORDING_PATH: String = "user://pie-thief.recording"
## In metres.
const _REACH: float = 2.0
const _NIGHT: Color = Color(0.25, 0.25, 0.4)

## Pies that are stolen, and not yet paid for.
var owed: int = 0

@onready var society: HearsaySociety = $Society
@onready var player: Player = $Society/Player
@onready var pies: Pies = $Society/Pies
@onready var inn: Inn = $Society/Inn
@onready var bubbles: Bubbles = $Bubbles
@onready var board: Board = $Board
@onready var footer: Footer = $Footer
@onready var choice: Choice = $Choice
@onready var _stage: HearsayStage = $Society/Stage


func _ready() -> void:
	society.story.connect(func(story: Dictionary) -> void: footer.tell(str(story["text"])))
	society.failed.connect(footer.notify)
	society.started.connect(_refresh_board)
	society.event.connect(func(_event: Dictionary) -> void: _refresh_board())
	society.map_changed.connect(_show_map)
	inn.woke.connect(_wake)
	footer.tell("Marta's plum pies are cooling outside the bakery. Surely nobody would miss one.")


func _process(_delta: float) -> void:
	bubbles.watchers = watchers() if _can_steal() else PackedStringArray()
	footer.prompt = "" if inn.is_asleep else _prompt()
	society.modulate = _NIGHT if inn.is_asleep else Color.WHITE
	player.set_physics_process(not inn.is_asleep)


func _unhandled_key_input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	if not key.pressed or key.echo or not society.is_running() or inn.is_asleep:
		return
	match key.physical_keycode:
		KEY_E:
			_use()
		KEY_Q:
			_question()
		KEY_R:
			_plant_rumour()
		KEY_F5:
			_save()
		KEY_F9:
			_load()
		KEY_F2:
			_write_recording()


static func theft_by(id: String) -> Dictionary:
	return {"kind": "theft", "about": [id, BAKER]}


## Who can see the player. The game judges this itself, so that it can show it before the deed.
func watchers() -> PackedStringArray:
	var sight: float = society.written["society"]["sight"]
	var found: PackedStringArray = PackedStringArray()
	for person: HearsayPerson in society.cast.nodes():
		var at: Vector2 = person.global_position
		if not person.is_player and _metres_to(at) <= sight and not _stage.blocks_sight(at, player.global_position):
			found.append(person.id)
	return found


func _use() -> void:
	var door: int = inn.door_at(player.global_position)
	if door >= 0:
		player.global_position = inn.doors()[1 - door]
	elif inn.is_by_bed(player.global_position):
		inn.sleep_until_morning()
	else:
		_steal_or_pay()


## Each map fills the screen.
func _show_map() -> void:
	society.position = -society.map.position * society.pixels_per_metre


func _wake() -> void:
	_refresh_board()
	footer.notify("Morning. The village has had time to talk.")


func _steal_or_pay() -> void:
	if _can_steal():
		var seen_by: PackedStringArray = watchers()
		if player.person.do("theft", BAKER, {"slyly": true, "witnesses": seen_by}):
			pies.count -= 1
			owed += 1
			if seen_by.is_empty():
				footer.tell("You take a pie, and nobody sees.")
	elif not _can_pay():
		footer.notify("Walk up to the pies to steal one, or take one to Marta to pay for it.")
	elif player.person.do("pay", BAKER):
		owed -= 1
	player.figure.carries_pie = owed > 0


func _question() -> void:
	var listener: HearsayPerson = _listener()
	if listener == null:
		footer.notify("Walk up to somebody first.")
		return
	choice.offer(
		"Ask %s about…" % listener.details["forename"],
		_names_but([listener.id]),
		func(id: String) -> void: player.person.ask(listener.id, id)
	)


func _plant_rumour() -> void:
	var listener: HearsayPerson = _listener()
	if listener == null:
		footer.notify("Walk up to somebody first.")
		return
	choice.offer(
		"Tell %s that the pie thief is…" % listener.details["forename"],
		_names_but([listener.id, BAKER]),
		func(id: String) -> void: player.person.tell(listener.id, theft_by(id))
	)


func _save() -> void:
	var file: ConfigFile = ConfigFile.new()
	file.set_value("game", "society", society.save())
	file.set_value("game", "pies", pies.count)
	file.set_value("game", "owed", owed)
	var outcome: Error = file.save(SAVE_PATH)
	footer.notify("Saved." if outcome == OK else "Could not save: %s." % error_string(outcome))


func _load() -> void:
	var file: ConfigFile = ConfigFile.new()
	if file.load(SAVE_PATH) != OK:
		footer.notify("There is no save to load. F5 makes one.")
		return
	var saved: PackedByteArray = file.get_value("game", "society", PackedByteArray())
	if society.restore(saved):
		pies.count = file.get_value("game", "pies", 0)
		owed = file.get_value("game", "owed", 0)
		player.figure.carries_pie = owed > 0
		footer.tell("The village is as you left it.")
		footer.notify("Loaded.")


func _write_recording() -> void:
	if society.write_recording(RECORDING_PATH):
		footer.notify("Open this in Hearsay: " + ProjectSettings.globalize_path(RECORDING_PATH))


func _refresh_board() -> void:
	if not society.is_skipping:
		board.show_suspicions(society, theft_by)


func _prompt() -> String:
	var offers: PackedStringArray = PackedStringArray()
	var door: int = inn.door_at(player.global_position)
	if door >= 0:
		offers.append("E: go into the inn" if door == 0 else "E: go out")
	elif inn.is_by_bed(player.global_position):
		offers.append("E: sleep until morning")
	elif _can_steal():
		var is_unseen: bool = bubbles.watchers.is_empty()
		offers.append("E: steal a pie, while nobody is looking" if is_unseen else "E: steal a pie, in plain sight")
	elif _can_pay():
		offers.append("E: pay for a pie")
	var listener: HearsayPerson = _listener()
	if listener != null:
		offers.append("Q: question %s" % listener.details["forename"])
		offers.append("R: plant a rumour")
	return "      ".join(offers)


func _can_steal() -> bool:
	return society.is_running() and pies.count > 0 and _metres_to(pies.global_position) <= _REACH


func _can_pay() -> bool:
	var baker: HearsayPerson = society.person(BAKER)
	return owed > 0 and baker != null and _metres_to(baker.global_position) <= _REACH


## The nearest who is within reach, or null.
func _listener() -> HearsayPerson:
	var nearest: HearsayPerson = null
	var least: float = _REACH
	for person: HearsayPerson in society.cast.nodes():
		if not person.is_player and _metres_to(person.global_position) <= least:
			nearest = person
			least = _metres_to(person.global_position)
	return nearest


func _names_but(left_out: PackedStringArray) -> Dictionary[String, String]:
	var names: Dictionary[String, String] = {}
	for person: Dictionary in society.query_list({"people": true}):
		var id: String = person["id"]
		if not left_out.has(id):
			names[id] = "yourself" if id == player.person.id else person["forename"]
	return names


func _metres_to(point: Vector2) -> float:
	return player.global_position.distance_to(point) / society.pixels_per_metre
