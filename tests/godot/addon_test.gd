extends "harness.gd"
## Tries the addon on a yard with a wall across it, and a pen that has no way in.

const PATH = "user://yard.hearsay"
const THEFT = {"kind": "theft", "about": ["you", "zoë"]}

var society
var problems = []
var scenario


func test_the_run_has_each_of_the_librarys_calls():
	var run = HearsayRun.new()
	check(not run.is_open() and not run.step(1) and run.error() != "", "a run that is not open refuses")
	check(run.open(JSON.stringify(yard()), '{"moves": "host"}'), "it opens: " + run.error())
	check(run.place([1, 2, 3, 4, 5, 6]), "an array is converted")
	check(run.step(1), "an integer is converted")
	check_equal(run.positions(), PackedFloat32Array([1, 2, 3, 4, 5, 6]), "positions come back")
	check(not run.place([1, 2, 3]) and not run.place([]), "too few positions are refused")
	check("zoë" in run.query(&'{"person": "zoë"}'), "text is UTF-8 both ways")
	var before = run.query('{"hash": true}')
	check(not run.open("{", "") and not run.restore(PackedByteArray(), ""), "what is broken is refused")
	var other = HearsayRun.new()
	check(other.restore(run.save(), ""), "a save restores")
	check_equal(other.query('{"hash": true}'), before, "the failures changed nothing")
	run.close()
	check(not run.is_open() and run.save().is_empty(), "it closes")


func test_an_errand_goes_round_the_wall():
	await open_yard()
	var wyn = society.person("wyn")
	check_equal(wyn.global_position, Vector2(100 + 2 * 20, 50 + 2 * 20), "metres become pixels")
	var met = []
	society.event.connect(func(event): if event.type == "meet": met.append(event))
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	await until(func(): return society.to_metres(wyn.global_position).y > 7, 15, "she passes the wall's end")
	await until(func(): return not met.is_empty(), 20, "the two meet")
	check(wyn.global_position.distance_to(society.person("zoë").global_position) < 2 * 20, "they are close")


func test_a_character_body_is_walked_too():
	await open_yard(CharacterBody2D.new())
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	await until(func(): return society.to_metres(society.person("wyn").global_position).x > 10, 25, "she gets there")


func test_somebody_in_a_doorway_is_squeezed_past():
	await open_yard()
	scenario.stage.obstacles[0].outline = [[7, -1], [8, -1], [8, 9.2], [7, 9.2]]
	write(PATH, JSON.stringify(scenario))
	society.start()
	society.person("you").body().global_position = society.to_pixels(Vector2(7.5, 9.6))
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	await until(func(): return society.to_metres(society.person("wyn").global_position).x > 9, 15, "she gets through")


func test_an_errand_with_no_way_fails():
	await open_yard()
	var failed = []
	society.person("wyn").errand_failed.connect(func(errand): failed.append(errand))
	society.person("you").body().global_position = society.to_pixels(Vector2(18, 8))
	society.send({"seek": {"who": "wyn", "whom": "you"}})
	await until(func(): return not failed.is_empty(), 3, "she gives up")
	await play(3)
	check_equal(failed.filter(func(errand): return errand.kind == "seeks").size(), 1, "it does not come again")
	check_equal(problems, [], "the library took the failure")


func test_a_game_may_carry_out_errands_itself():
	await open_yard()
	var wyn = society.person("wyn")
	var start = wyn.global_position
	var goals = []
	wyn.walks_errands = false
	wyn.errand_given.connect(func(_errand, goal): goals.append(goal))
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	await play(2)
	check(goals.back().distance_to(society.person("zoë").global_position) < 20, "the goal is in pixels")
	check_equal(wyn.global_position, start, "she is left alone")


func test_a_deed_reaches_the_nodes_and_is_translated():
	await open_yard()
	var wyn = society.person("wyn")
	var log = []
	wyn.saw.connect(func(event): log.append(event.type))
	wyn.acted.connect(func(clip, toward): log.append(clip + " " + toward))
	wyn.said.connect(func(line): log.append(line.text))
	wyn.said.connect(func(line): write("user://de.po", 'msgctxt "%s"\nmsgid "Stop, {A}!"\nmsgstr "Halt, {A}!"' % line.line))
	await steal()
	check_equal(log, ["theft", "gasp you", "Stop, [b]Robin!"], "she sees, acts and speaks")
	check(wyn.believes(THEFT) and not society.person("zoë").believes(THEFT), "only she knows")
	check(wyn.would_say("zoë", "you").any(func(line): return line.get("claim") == THEFT), "she would tell")
	check(wyn.ties().any(func(tie): return tie.to == "zoë" and tie.strength == 80), "her ties are read")
	check(society.translate_with("user://de.po"), "a translation is taken")
	check(society.restore(society.save()), "a save restores")
	await steal()
	check_equal(log.back(), "Halt, [b]Robin!", "the translation outlasts a load")
	society.translate_with("")
	await steal()
	check_equal(log.back(), "Stop, [b]Robin!", "English comes back")
	wyn.set_traits({"honesty": 7})
	check_equal(society.query({"person": "wyn"}).traits.honesty, 7, "a trait is set")


func test_people_come_and_go():
	await open_yard()
	society.send({"add": {"people": [{"id": "pip", "start": [5, 5]}]}})
	var pip = society.person("pip")
	check_equal(society.to_metres(pip.global_position), Vector2(5, 5), "a newcomer gets a node")
	var wyn = society.person("wyn")
	society.send({"remove": {"who": "wyn"}})
	var fates = []
	pip.fate_changed.connect(func(fate): fates.append(fate))
	society.send({"depart": {"who": "pip"}})
	await play(0.2)
	check(not is_instance_valid(wyn) and society.person("wyn") == null, "a leaver's node is freed")
	check_equal(society.query({"person": "zoë"}).at, [12.0, 2.0], "the others keep their places")
	society.send({"arrive": {"who": "pip"}})
	await play(0.2)
	check_equal(fates, ["absent", "living"], "fates are signalled")
	society.person("zoë").body().free()
	await play(0.2)
	check_equal(problems, [], "a person may lose their node")


func test_somebody_with_no_node_goes_on_living():
	await open_yard()
	society.person("wyn").body().free()
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	await until(func(): return society.query({"person": "wyn"}).at[0] > 10, 15, "she goes round the wall")
	society.person("you").do("theft", "zoë", {"slyly": true})
	check(not society.who_knows(THEFT).any(func(k): return k.holder == "wyn"), "she sees nothing from where she stood")


func test_a_skip_moves_the_nodes():
	await open_yard()
	var start = society.person("you").global_position
	society.send({"seek": {"who": "wyn", "whom": "zoë"}})
	check(society.skip(11), "time is skipped")
	check(society.to_metres(society.person("wyn").global_position).x > 8, "she is past the wall")
	check_equal(society.person("you").global_position, start, "the player stays")
	var before = society.query({"time": true})
	check(not society.skip(-1) and "a skip lasts" in society.error, "a skip backward is refused")
	check(not society.skip(NAN) and society.query({"time": true}) == before, "and so is one of no length")


func test_a_save_survives_a_patch():
	await open_yard()
	await steal()
	check(society.save_file("user://yard.save"), "it is written")
	var saved_at = society.person("wyn").global_position
	society.person("wyn").body().position += Vector2(40, 40)
	scenario.people = [{"id": "new", "start": [1, 1]}, scenario.people[1], scenario.people[0], scenario.people[2]]
	scenario.things = []
	write(PATH, JSON.stringify(scenario))
	var dropped = []
	society.dropped.connect(func(what, id): dropped.append([what, id]))
	check(society.load_file("user://yard.save"), "it is loaded")
	check_equal(society.cast.ids, PackedStringArray(["new", "wyn", "you", "zoë"]), "the cast is the patch's")
	check(society.person("wyn").global_position.distance_to(saved_at) < 1, "she is where she was")
	await play(0.1)
	check(society.person("wyn").believes(THEFT), "she remembers")
	check_equal(dropped, [["thing", "key"]], "what is gone is reported")
	check(problems.any(func(text): return "recording ends" in text), "so is the recording's end")
	check(society.restore(society.save()), "saving goes on")


func test_bad_input_gives_its_cause_and_changes_nothing():
	await open_yard()
	var bytes = society.save()
	var before = society.query({"hash": true})
	check(not society.restore(bytes.slice(0, -1)) and "damaged" in society.error, "a save that is cut short")
	check(not society.restore(PackedByteArray()), "an empty save")
	check(not society.load_file("user://none") and "user://none" in society.error, "a missing save")
	check(not society.save_file("user://none/save") and "Cannot write" in society.error, "a missing folder")
	check(not society.person("you").ask("nemo", "wyn") and "nemo" in society.error, "a stranger")
	check(not society.translate_with("user://none.po"), "a missing translation")
	write(PATH, "{")
	check(not society.restore(bytes), "a broken patch")
	check(not society.start() and PATH in society.error, "a broken scenario")
	check_equal(problems.size(), 8, "each is signalled once")
	check_equal(society.query({"hash": true}), before, "nothing has changed")


func test_a_scenario_needs_no_stage():
	await open_yard()
	write(PATH, '{"format": "hearsay-scenario", "version": 2, "people": [{"id": "you"}, {"id": "a"}, {"id": "b"}]}')
	society.start()
	var failed = []
	society.person("a").errand_failed.connect(func(errand): failed.append(errand))
	var start = society.person("a").global_position
	await until(func(): return society.person("a").global_position.distance_to(start) > 40, 120, "people walk")
	check_equal(failed, [], "all the ground is open")


func yard():
	return {
		"format": "hearsay-scenario", "version": 2, "packs": [],
		"stage": {"width": 20, "height": 10, "obstacles": [
			{"outline": [[7, -1], [8, -1], [8, 7], [7, 7]]},
			{"outline": [[15, 11], [15, 5], [21, 5], [21, 6], [16, 6], [16, 11]]},
		]},
		"people": [
			{"id": "you", "forename": "[b]Robin", "start": [2, 8]},
			{"id": "wyn", "start": [2, 2], "traits": {"honesty": 100, "gossip": 100}},
			{"id": "zoë", "start": [12, 2], "stays": true},
		],
		"relationships": [{"from": "wyn", "to": "zoë", "kind": "friend", "strength": 80}],
		"things": [{"id": "key", "owner": "wyn"}],
		"history": [{"type": "theft", "actor": "wyn", "target": "zoë", "settled": true}],
		"rules": [
			'claim theft(A, B) "{A} robbed {B}" interest 90',
			'rule shouts', 'on W sees theft(A, B)', 'tell "{W} shouts."', 'say W "Stop, {A}!"', 'act W gasps at A',
		],
	}


func open_yard(body_of_wyn = null):
	if society != null:
		society.free()
	problems.clear()
	scenario = yard()
	write(PATH, JSON.stringify(scenario))
	society = HearsaySociety.new()
	society.scenario = PATH
	society.position = Vector2(100, 50)
	society.pixels_per_metre = 20
	society.record = true
	society.person_scene = load("res://villager.tscn")
	society.failed.connect(func(text): problems.append(text))
	society.warned.connect(func(text): problems.append(text))
	society.add_child(HearsayStage.new())
	add_by_hand("you", Node2D.new(), Vector2(2, 8)).is_player = true
	if body_of_wyn != null:
		add_by_hand("wyn", body_of_wyn, Vector2(2, 2))
	root.add_child(society)
	await process_frame


func add_by_hand(id, body, metres):
	var person = HearsayPerson.new()
	person.id = id
	body.position = metres * 20
	body.add_child(person)
	society.add_child(body)
	return person


func steal():
	society.person("you").do("theft", "zoë", {"slyly": true, "witnesses": ["wyn"]})
	await play(0.2)
