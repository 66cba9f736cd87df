class_name HearsaySociety
extends Node2D
## Plays a scenario. Its position is the top left corner of the scenario's stage.
##
## Each physics frame it tells the minds where every [HearsayPerson] stands, lets time pass, and signals what came of it.
## Whoever has no node goes on living out of sight.
## A call that fails gives false or something empty, sets [member error], and changes nothing.

## A run has begun, afresh or from a save.
signal started
## Somebody has joined or left [member cast], or a run has begun.
signal cast_changed
## The player has gone onto another of [member maps]. It comes before people enter and leave.
signal map_changed
## They have come onto the player's map at [param at], in global pixels, or the player has come onto theirs.
@warning_ignore("unused_signal")
signal entered_map(id: String, at: Vector2)
## They are on the player's map no longer. If you made their node, take it out of the tree.
@warning_ignore("unused_signal")
signal left_map(id: String)
signal story(story: Dictionary)
signal event(event: Dictionary)
## [param line] has [code]text[/code], and its wording's [code]line[/code] and [code]arguments[/code].
signal said(who: String, line: Dictionary)
signal errand(errand: Dictionary)
## A patched scenario no longer has this person, thing, place or rule.
signal dropped(what: String, id: String)
## While nothing is connected, warnings go to Godot's debugger.
signal warned(text: String)
## While nothing is connected, failures go to Godot's debugger.
signal failed(text: String)

const GROUP: StringName = &"hearsay_society"

@export_file("*.hearsay") var scenario: String = ""
@export_range(1, 256, 1, "or_greater") var pixels_per_metre: float = 32.0
## The parts of the stage that the game shows one at a time, in metres. With none, the stage is one map.
@export var maps: Array[Rect2] = []
## Made for everybody on the player's map who has no node yet. It must hold a [HearsayPerson].
@export var person_scene: PackedScene
## Whether to start as soon as the scene is ready.
@export var autostart: bool = true
## In place of the scenario's seed, unless it is negative.
@export var run_seed: int = -1
## Whether to keep a recording for [method write_recording].
@export var record: bool = false
## Whether greetings and replies are [signal said] too, and not only news. It counts from the next start or load.
@export var small_talk: bool = false
## A translation of what [code]hearsay wordings[/code] writes. To change it during a run, use [method translate_with].
@export_file("*.po") var translation: String = ""

## Why the last call that failed did so.
var error: String = ""
## The scenario's JSON, as the run began.
var written: Dictionary = {}
var cast: HearsayCast = HearsayCast.new(self)
## The one of [member maps] that the player is on. Empty until they have been on one.
var map: Rect2 = Rect2()
## Whether what is being signalled happened in a skip.
var is_skipping: bool = false

var _run: HearsayRun = HearsayRun.new()
var _scenario_digest: String = ""
var _has_talks: bool = false
var _is_recording: bool = false


func _init() -> void:
	add_to_group(GROUP)


func _ready() -> void:
	if autostart:
		# By then the rest of the scene has connected its signals.
		start.call_deferred()


func _physics_process(delta: float) -> void:
	if is_running():
		advance(delta)


func is_running() -> bool:
	return _run.is_open()


## Begins [member scenario] afresh.
func start() -> bool:
	var text: String = _read(scenario, "scenario")
	if text.is_empty():
		return false
	var options: Dictionary = {"moves": "host", "record": record}
	if run_seed >= 0:
		options["seed"] = run_seed
	if not _run.open(text, JSON.stringify(options)):
		return _fail("%s: %s" % [scenario, _run.error()])
	_is_recording = record
	_begin(text, false)
	return true


## Lets time pass. The node calls this itself, unless its physics process is off.
func advance(seconds: float) -> bool:
	if not (_place() and _check(_run.step(seconds))):
		return false
	if not maps.is_empty():
		cast.follow(_run.positions(), seconds)
	_poll()
	return true


## Lets time pass at once, as when the player sleeps, and puts every other node where its person has got to.
## Stories and events are signalled, but nothing is said aloud or acted.
func skip(seconds: float) -> bool:
	if not is_finite(seconds):
		return _fail("A skip cannot last %s seconds." % seconds)
	return send({"skip": {"seconds": seconds}})


## Takes any of the library's inputs.
func send(message: Dictionary) -> bool:
	if message.has("skip"):
		_poll()
	# A deed is judged by where people stand now, and not a frame ago.
	if not (_place() and _check(_run.input(JSON.stringify(message)))):
		return false
	if message.has("add") or message.has("remove"):
		cast.update(query_list({"people": true}), _run.positions())
		cast_changed.emit()
	elif message.has("skip"):
		cast.catch_up(_run.positions())
		is_skipping = true
		_poll()
		is_skipping = false
	return true


## Answers any of the library's questions, or gives null.
func query(question: Dictionary) -> Variant:
	var answer: String = _run.query(JSON.stringify(question))
	return JSON.parse_string(answer) if _check(not answer.is_empty()) else null


## The same, for a question whose answer is a list.
func query_list(question: Dictionary) -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	var answer: Variant = query(question)
	if answer is Array:
		var entries: Array = answer
		list.assign(entries)
	return list


## The node of that person. Null if they have none, as when they are on another map.
func person(id: String) -> HearsayPerson:
	return cast.node_of(id)


func who_knows(claim: Dictionary) -> Array[Dictionary]:
	return query_list({"who_knows": claim})


## The steps that led to a story, given its [code]id[/code].
func why(story_id: int) -> Array[Dictionary]:
	return query_list({"why": story_id})


## From metres on the stage to global pixels.
func to_pixels(metres: Vector2) -> Vector2:
	return to_global(metres * pixels_per_metre)


func to_metres(pixels: Vector2) -> Vector2:
	return to_local(pixels) / pixels_per_metre


## Whether a point, in global pixels, is on the player's map.
func is_on_map(pixels: Vector2) -> bool:
	return not map.has_area() or map.has_point(to_metres(pixels))


## For [HearsayCast].
func show_map_at(pixels: Vector2) -> void:
	for each: Rect2 in maps:
		if each != map and each.has_point(to_metres(pixels)) and not (map.has_area() and is_on_map(pixels)):
			map = each
			map_changed.emit()


## Goes over to the [code].po[/code] file at [param path], or back to English if that is empty.
func translate_with(path: String) -> bool:
	var text: String = "" if path.is_empty() else _read(path, "translation")
	if text.is_empty() != path.is_empty() or not _check(_run.input(JSON.stringify({"translate": text}))):
		return false
	translation = path
	return true


## The whole run, to keep in a save of your own.
func save() -> PackedByteArray:
	_poll()
	var saved: HearsaySave = HearsaySave.new()
	saved.state = _run.save()
	if not _check(not saved.state.is_empty()):
		return PackedByteArray()
	saved.scenario_digest = _scenario_digest
	if _is_recording:
		saved.recording = _run.query('{"recording": true}')
	return saved.to_bytes()


## Goes on from what [method save] gave. If [member scenario] has changed since, it is taken up as a patch.
func restore(bytes: PackedByteArray) -> bool:
	var saved: HearsaySave = HearsaySave.from_bytes(bytes)
	if saved == null:
		return _fail("This is not a save, or it is damaged.")
	var text: String = _read(scenario, "scenario")
	if text.is_empty():
		return false
	var is_patched: bool = text.sha256_text() != saved.scenario_digest
	if not _check(_run.restore(saved.state, text if is_patched else "")):
		return false
	_is_recording = false
	if record:
		_resume_recording(saved.recording, is_patched)
	_begin(text, true)
	return true


func save_file(path: String) -> bool:
	var bytes: PackedByteArray = save()
	return not bytes.is_empty() and _write(path, bytes)


func load_file(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return _fail("There is no save at %s." % path)
	return restore(FileAccess.get_file_as_bytes(path))


## Writes what has been played as a [code].recording[/code] file, which Hearsay's window opens.
func write_recording(path: String) -> bool:
	var text: String = _run.query('{"recording": true}')
	return _check(not text.is_empty()) and _write(path, text.to_utf8_buffer())


func _begin(text: String, is_restored: bool) -> void:
	written = JSON.parse_string(text)
	_scenario_digest = text.sha256_text()
	if not translation.is_empty():
		translate_with(translation)
	_has_talks = small_talk and _run.input('{"talks": true}')
	cast.begin(query_list({"people": true}), _run.positions(), is_restored)
	_place()
	started.emit()
	cast_changed.emit()


func _resume_recording(recording: String, is_patched: bool) -> void:
	if recording.is_empty():
		_warn("This save holds no recording, so none is kept from here on.")
	elif is_patched:
		_warn("The scenario has changed since this save, so its recording ends here.")
	else:
		_is_recording = _run.input('{"record": %s}' % recording)
		if not _is_recording:
			_warn("The recording ends here: " + _run.error())


func _place() -> bool:
	return _check(_run.place(cast.positions()))


func _poll() -> void:
	var text: String = _run.next()
	while not text.is_empty():
		var output: Dictionary = JSON.parse_string(text)
		for kind: String in output:
			if output[kind] is Dictionary:
				var content: Dictionary = output[kind]
				_announce(kind, content)
		text = _run.next()


func _announce(kind: String, content: Dictionary) -> void:
	cast.deliver(kind, content)
	match kind:
		"story":
			story.emit(content)
			_speak(content.get("said"))
		"event":
			event.emit(content)
			if not _has_talks:
				_speak(content.get("said"))
		"talk":
			_speak(content["turns"])
		"errand":
			errand.emit(content)
		"dropped":
			dropped.emit(content["what"], content["id"])
		"warning":
			_warn(str(content["text"]))


## A story has a list of lines, and an event has one at most.
func _speak(lines: Variant) -> void:
	if lines == null or is_skipping:
		return
	for line: Dictionary in lines if lines is Array else [lines]:
		cast.deliver("said", line)
		said.emit(line["who"], line)


func _read(path: String, what: String) -> String:
	var text: String = FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
	if text.is_empty():
		_fail("The %s \"%s\" is missing or empty." % [what, path])
	return text


## The old file stands until the new one is whole.
func _write(path: String, bytes: PackedByteArray) -> bool:
	var draft: String = path + ".part"
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return _fail("Cannot write %s: %s." % [path, error_string(FileAccess.get_open_error())])
	file.store_buffer(bytes)
	file.close()
	if FileAccess.get_file_as_bytes(draft) == bytes and DirAccess.rename_absolute(draft, path) == OK:
		return true
	DirAccess.remove_absolute(draft)
	return _fail("Cannot write %s." % path)


func _check(succeeded: bool) -> bool:
	return succeeded or _fail(_run.error())


func _fail(text: String) -> bool:
	error = text
	if failed.get_connections().is_empty():
		push_error("Hearsay: " + text)
	failed.emit(text)
	return false


func _warn(text: String) -> void:
	if warned.get_connections().is_empty():
		push_warning("Hearsay: " + text)
	warned.emit(text)
