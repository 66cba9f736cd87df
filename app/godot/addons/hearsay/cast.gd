class_name HearsayCast
extends RefCounted
## Keeps the people of a [HearsaySociety] and their nodes in step.

## In cast order.
var ids: PackedStringArray = PackedStringArray()

var _society: HearsaySociety
var _nodes: Dictionary[String, HearsayPerson] = {}
## The roots of the scenes that were made from [member HearsaySociety.person_scene].
var _spawned: Dictionary[String, Node] = {}
## In metres, as the run last gave them.
var _xy: PackedFloat32Array = PackedFloat32Array()
## Those who are on the player's map.
var _on_map: Dictionary[String, bool] = {}


func _init(society: HearsaySociety) -> void:
	_society = society


func node_of(id: String) -> HearsayPerson:
	return _nodes.get(id) if ids.has(id) else null


## The nodes of all who have one, in cast order.
func nodes() -> Array[HearsayPerson]:
	var found: Array[HearsayPerson] = []
	for id: String in ids:
		if _nodes.has(id):
			found.append(_nodes[id])
	return found


func enrol(node: HearsayPerson) -> void:
	if _nodes.has(node.id):
		push_error("Hearsay: two nodes have the id \"%s\"." % node.id)
		return
	_nodes[node.id] = node
	if ids.has(node.id):
		var details: Dictionary = _society.query({"person": node.id})
		node.join(details)


func withdraw(node: HearsayPerson) -> void:
	if _nodes.get(node.id) == node:
		_nodes.erase(node.id)


## Takes up a new run. Nodes that were placed by hand stay where they are, unless the run is restored.
func begin(people: Array[Dictionary], xy: PackedFloat32Array, is_restored: bool) -> void:
	for node: HearsayPerson in _nodes.values():
		node.end_errand()
		node.end_lead()
	_take_up(people, xy)
	_on_map.clear()
	for index: int in ids.size():
		var node: HearsayPerson = _nodes.get(ids[index])
		if node != null and (is_restored or _spawned.has(node.id)):
			node.put_at(_pixels_at(index))
	for index: int in ids.size():
		if _nodes.has(ids[index]):
			_nodes[ids[index]].join(people[index])
	_call_the_roll()
	for id: String in _nodes:
		if not is_restored and not ids.has(id):
			push_warning("Hearsay: nobody in %s has the id \"%s\"." % [_society.scenario, id])


## Takes up those who were added or removed.
func update(people: Array[Dictionary], xy: PackedFloat32Array) -> void:
	var before: PackedStringArray = ids
	_take_up(people, xy)
	for index: int in ids.size():
		if _nodes.has(ids[index]) and not before.has(ids[index]):
			_nodes[ids[index]].join(people[index])
	_call_the_roll()


## Takes up a step: moves the nodes that Hearsay leads, and sees who has come and gone.
func follow(xy: PackedFloat32Array, seconds: float) -> void:
	_xy = xy
	for index: int in ids.size():
		var node: HearsayPerson = _nodes.get(ids[index])
		if node != null and node.is_led:
			node.lead_to(_pixels_at(index), seconds)
	_call_the_roll()


## Takes up a skip.
func catch_up(xy: PackedFloat32Array) -> void:
	_xy = xy
	for index: int in ids.size():
		var node: HearsayPerson = _nodes.get(ids[index])
		if node != null and not node.is_player:
			node.put_at(_pixels_at(index))
	_call_the_roll()


## In metres, with NAN for those whom Hearsay is to move.
func positions() -> PackedFloat32Array:
	var placed: PackedFloat32Array = PackedFloat32Array()
	placed.resize(2 * ids.size())
	placed.fill(NAN)
	for index: int in ids.size():
		var node: HearsayPerson = _nodes.get(ids[index])
		if node != null and not node.is_led:
			var at: Vector2 = _society.to_metres(node.global_position)
			placed[2 * index] = at.x
			placed[2 * index + 1] = at.y
	return placed


## Hands an output to the nodes of those whom it concerns.
func deliver(kind: String, content: Dictionary) -> void:
	match kind:
		"story":
			for id: String in content["people"]:
				_hand(id, kind, content)
			for act: Dictionary in [] if _society.is_skipping else content.get("acts", []):
				_hand(str(act["who"]), "act", act)
		"event":
			_hand(str(content["actor"]), "deed", content)
			for id: String in content["witnesses"]:
				_hand(id, "sight", content)
		"said", "errand", "free":
			_hand(str(content["who"]), kind, content)


func _hand(id: String, kind: String, content: Dictionary) -> void:
	if _nodes.has(id):
		_nodes[id].receive(kind, content)


func _take_up(people: Array[Dictionary], xy: PackedFloat32Array) -> void:
	var before: PackedStringArray = ids
	ids = PackedStringArray()
	for details: Dictionary in people:
		ids.append(str(details["id"]))
	_xy = xy
	for id: String in before:
		if not ids.has(id):
			_dismiss(id)


func _dismiss(id: String) -> void:
	if _nodes.has(id):
		_nodes[id].leave()
	_on_map.erase(id)
	_despawn(id)


## Signals come last, as what hears them may change the cast.
func _call_the_roll() -> void:
	for node: HearsayPerson in _nodes.values():
		if node.is_player:
			_society.show_map_at(node.global_position)
	var come: Dictionary[String, Vector2] = {}
	var gone: PackedStringArray = PackedStringArray()
	for index: int in ids.size():
		var id: String = ids[index]
		var at: Vector2 = _nodes[id].global_position if _nodes.has(id) else _pixels_at(index)
		# A player who strays between two maps is still on the last.
		if not _society.is_on_map(at) and not (_nodes.has(id) and _nodes[id].is_player):
			if _on_map.erase(id):
				gone.append(id)
			_despawn(id)
		elif not _on_map.has(id):
			_on_map[id] = true
			come[id] = at
	for id: String in gone:
		_society.left_map.emit(id)
	for id: String in come:
		if _society.person_scene != null and not _nodes.has(id):
			_spawn(id, come[id])
		_society.entered_map.emit(id, come[id])


func _spawn(id: String, at: Vector2) -> void:
	var root: Node = _society.person_scene.instantiate()
	var node: HearsayPerson = _person_in(root)
	if node == null or not root is Node2D:
		push_error("Hearsay: the person scene must be a Node2D with a HearsayPerson as its child.")
		root.free()
		return
	node.id = id
	node.society = _society
	node.body().position = _society.to_local(at) - node.position
	_spawned[id] = root
	_society.add_child(root)


func _despawn(id: String) -> void:
	if _spawned.has(id):
		_nodes.erase(id)
		if is_instance_valid(_spawned[id]):
			_spawned[id].queue_free()
		_spawned.erase(id)


func _pixels_at(index: int) -> Vector2:
	return _society.to_pixels(Vector2(_xy[2 * index], _xy[2 * index + 1]))


static func _person_in(root: Node) -> HearsayPerson:
	for child: Node in root.get_children():
		if child is HearsayPerson:
			return child
	return null
