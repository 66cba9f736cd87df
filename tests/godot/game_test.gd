extends "harness.gd"
## Plays the example game through, by its keys alone.

var game
var heard = []
var stories = []


func test_the_village_opens():
	await open_game()
	check_equal(game.society.cast.nodes().size(), 6, "everybody has a node")
	press(KEY_E)
	check_equal(game.pies.count, 3, "the pies are out of reach")
	press(KEY_F9)
	check("no save" in game.footer.notice, "there is nothing to load yet")


func test_a_theft_is_seen():
	await walk_to(func(): return game.pies.position + Vector2(30, 30))
	await until(func(): return not game.watchers().is_empty(), 120, "somebody is looking")
	var watchers = game.watchers()
	press(KEY_E)
	await play(0.5)
	check_equal(game.pies.count, 2, "a pie is gone")
	for id in ["hana", "wyn", "odo", "vik", "marta"]:
		check_equal(believes(id, "robin"), id in watchers, "only a watcher knows, " + id)
	check(Array(watchers).any(func(id): return game.bubbles.showing(id) != ""), "a witness has a bubble")
	check("pie" in game.footer.story, "the story line tells of it")
	press(KEY_F5)


func test_the_news_gets_round():
	await until(func(): return believes("marta", "robin"), 120, "the baker hears")
	await play(0.5)
	var belief = game.society.person("marta").beliefs().filter(func(b): return b.claim.kind == "theft")[0]
	check(belief.evidence[0].how in ["heard", "overheard"], "she has it by hearsay")
	check_equal(game.board.suspects.get("marta"), "robin", "the board shows it")


func test_the_baker_brings_it_up():
	await walk_up_to("marta")
	await until(func(): return was_said("marta", "you like my pies, Robin"), 10, "she brings it up")
	var story = stories.filter(func(s): return s.rule == "baker-brings-it-up")[0]
	check(game.society.why(story.id).any(func(step): return "Robin" in step.text), "it has a why")
	press(KEY_E)
	await until(func(): return was_said("marta", "Was that so hard"), 2, "she takes the money")


func test_people_answer_questions():
	await walk_up_to("marta")
	heard.clear()
	press(KEY_Q)
	check(game.choice.visible and paused, "the village waits for the choice")
	press(KEY_ESCAPE)
	check(not game.choice.visible and not paused, "Escape leaves it")
	var answers = []
	game.society.event.connect(func(event): if "answer" in event.tags: answers.append(event))
	press(KEY_Q)
	choose("robin")
	await until(func(): return not answers.is_empty(), 3, "an answer comes")
	check_equal(answers[0].target, "robin", "it is for the player")
	check(was_said(answers[0].actor, ""), "it is said aloud")


func test_loading_goes_back():
	var at_the_stall = game.player.position
	press(KEY_F9)
	check(not believes("marta", "robin"), "the baker has not heard yet")
	check(not game.board.suspects.has("marta"), "the board agrees")
	check_equal([game.pies.count, game.owed], [2, 1], "the pie is unpaid again")
	check(game.player.position.distance_to(at_the_stall) > 200, "the player is back at the table")
	await until(func(): return believes("marta", "robin"), 120, "the news gets round again")


func test_a_recording_spans_the_load():
	press(KEY_F2)
	var text = FileAccess.get_file_as_string(game.RECORDING_PATH)
	var recording = JSON.parse_string(text)
	check_equal(recording.format, "hearsay-recording", "its format")
	check(absf(recording.ticks / 30 - game.society.query({"time": true}).t) < 0.1, "it runs from the start until now")
	check('"theft"' in JSON.stringify(recording.inputs), "it holds the theft")
	check(not '"pay"' in JSON.stringify(recording.inputs), "it leaves out what loading undid")


func test_a_rumour_gets_somebody_else_blamed():
	await open_game()
	await walk_to(func(): return game.pies.position + Vector2(-20, -40))
	await until(func(): return game.watchers().is_empty(), 120, "nobody is looking")
	press(KEY_E)
	await play(1)
	check_equal(game.society.who_knows(game.theft_by("robin")).map(func(k): return k.holder), ["robin"], "it is a secret")
	await walk_up_to("marta")
	press(KEY_R)
	choose("vik")
	await until(func(): return was_said("vik", "I don't even like plums"), 120, "Vik is accused, and protests")
	check(stories.any(func(s): return s.verdict == "unfounded"), "the story knows that it is a lie")
	check_equal(game.board.suspects.get("marta"), "vik", "the board shows it")


func test_the_inn_is_a_map_of_its_own():
	await open_game()
	await walk_to(func(): return game.inn.doors()[0])
	press(KEY_E)
	await play(0.2)
	check(game.society.map.has_point(Vector2(11, 22)), "the player is inside")
	check(Rect2(0, 0, 1056, 624).has_point(game.player.global_position), "and on the screen")
	check_equal(game.society.person("marta"), null, "the baker has no node")
	var entrances = {}
	game.society.entered_map.connect(func(id, at): entrances[id] = at)
	game.society.send({"seek": {"who": "hana", "whom": "robin"}})
	await until(func(): return entrances.has("hana"), 40, "Hana comes in from the garden")
	check(entrances.hana.distance_to(game.inn.doors()[1]) < 24, "by the door")
	await until(func(): return game.society.person("hana") != null, 1, "she has a node")
	await until(func(): return game.society.person("hana") == null, 90, "she goes back to work")
	press(KEY_F5)
	press(KEY_E)
	await play(0.2)
	check(game.society.person("marta") != null, "the baker is outside")
	press(KEY_F9)
	await play(0.2)
	check(game.society.person("marta") == null and game.society.map.position.y > 0, "loading goes back inside")
	var left = []
	game.society.left_map.connect(left.append)
	var stood = game.player.global_position
	game.player.global_position = Vector2(-5000, -5000)
	game.society.advance(0.1)
	game.player.global_position = stood
	check(not left.has("robin"), "a player who strays off every map has not left")


func test_news_spreads_while_the_player_sleeps():
	await walk_to(func(): return game.inn.bed.global_position + Vector2(-60, 20))
	game.player.person.do("theft", "marta", {"slyly": true, "witnesses": ["hana"]})
	var bedside = game.player.position
	press(KEY_E)
	check(game.inn.is_asleep, "the night passes in slices")
	await until(func(): return not game.inn.is_asleep, 5, "the player wakes")
	check_equal(game.society.query({"time": true}).clock, "day 2, 07:00", "it is morning")
	check_equal(game.player.position, bedside, "the player has not stirred")
	check_equal(game.board.suspects.get("marta"), "robin", "the baker has heard, and remembers")
	check(heard.size() < 40, "the night's talk is not said aloud")


func open_game():
	if game != null:
		game.free()
	heard.clear()
	stories.clear()
	game = load("res://game.tscn").instantiate()
	root.add_child(game)
	game.society.said.connect(func(who, line): heard.append([who, line.text]))
	game.society.story.connect(func(story): stories.append(story))
	game.society.failed.connect(func(text): check(false, text))
	game.society.warned.connect(func(text): check(false, text))
	await play(0.5)


func believes(id, thief):
	return game.society.who_knows(game.theft_by(thief)).any(func(knower): return knower.holder == id)


func was_said(who, words):
	return heard.any(func(line): return line[0] == who and (words.is_empty() or words in line[1]))


func choose(id):
	press(KEY_1 + game.choice.options.keys().find(id))


func walk_up_to(id):
	await walk_to(func(): return game.society.person(id).global_position + Vector2(0, 14))


## Holds the arrow keys that lead along the navigation map's path.
func walk_to(goal):
	var player = game.player
	for frame in 1200:
		if player.global_position.distance_to(goal.call()) < 8:
			break
		var path = NavigationServer2D.map_get_path(player.get_world_2d().navigation_map, player.global_position, goal.call(), true)
		var ahead = Array(path).filter(func(point): return point.distance_to(player.global_position) > 4)
		steer(ahead[0] - player.global_position if ahead else Vector2.ZERO)
		await physics_frame
	steer(Vector2.ZERO)
	check(player.global_position.distance_to(goal.call()) < 16, "the player gets there")


func steer(way):
	hold(KEY_RIGHT, way.x > 2)
	hold(KEY_LEFT, way.x < -2)
	hold(KEY_DOWN, way.y > 2)
	hold(KEY_UP, way.y < -2)
