pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

// The panels, and how they share the window.
Splitter {
    id: bench

    readonly property alias graph: graphPanel
    // Where people meet only along their ties, the graph shows the run.
    readonly property bool hasScene: !workspace.document.onTies
    // The scene then takes the room of the panels beside it.
    readonly property bool isBuilding: hasScene && scene.tool >= SceneView.Wall
    readonly property list<Slot> middle: [
        Slot { name: "graph"; panel: graphPanel; share: 0.6; title: qsTr("Relationships") },
        Slot { mayGiveAway: true; name: "rules"; panel: rulesPanel; share: 0.72; title: qsTr("Plots") },
        Slot { name: "knowledge"; panel: knowledgePanel; share: 0.6; title: qsTr("Who knows what") },
        Slot { hasTab: false; mayGiveAway: true; name: "study"; panel: studyPanel; share: 0.4; title: qsTr("Study") }
    ]
    required property Preferences preferences
    readonly property alias scene: scenePanel.view
    readonly property alias scenePanel: scenePanel
    // The names of the panels that stand between the scene and the inspector, from the left.
    property list<string> shown: ["graph"]
    // Somebody who is played, and a part of the stage, have nowhere else to be worked from.
    readonly property bool showsDetails: preferences.showsDetails || workspace.play.active || workspace.selection.isShape || isBuilding
    readonly property alias timeline: timelinePanel
    required property Workspace workspace

    function shows(name: string): bool {
        return !isBuilding && shown.indexOf(name) >= 0;
    }
    function showsOnly(name: string): bool {
        return shown.length === 1 && shows(name);
    }
    function show(names: var): void {
        for (let i = 0; i < middle.length; ++i) {
            if (middle[i].mayGiveAway && names.includes(middle[i].name) && workspace.play.asksFirst())
                return;
        }
        if (isBuilding)
            scene.tool = SceneView.Lure;
        shown = names;
        shareOut();
    }
    function shareOut(): void {
        for (let i = 0; i < middle.length; ++i)
            middle[i].panel.SplitView.preferredWidth = middleWidth(middle[i]);
    }
    function reveal(name: string): void {
        if (!shows(name))
            show([name]);
    }
    function sizeName(name: string): string {
        return "shares/" + name + (shown.length > 1 ? "Beside" : workspace.play.active ? "Playing" : "");
    }
    function middleWidth(slot: Slot): real {
        const room = width - (showsDetails ? inspector.SplitView.preferredWidth : 0);
        const share = preferences.size(sizeName(slot.name), shown.length > 1 ? 0.39 : workspace.play.active ? 0.36 : slot.share);
        return Math.max(320, Math.min(share * width, (room - 280) / shown.length, showsDetails ? (share + 0.04) * room : room));
    }
    function remember(): void {
        for (let i = 0; i < middle.length; ++i) {
            if (hasScene && shows(middle[i].name))
                preferences.setSize(sizeName(middle[i].name), middle[i].panel.width / width);
        }
        preferences.setSize("inspector", inspector.SplitView.preferredWidth);
        preferences.setSize("shares/timeline", timelinePanel.height / height);
    }

    component Slot: QtObject {
        property bool hasTab: true
        // The solution of a mystery.
        property bool mayGiveAway: false
        required property string name
        required property Item panel
        // Of the window's width.
        required property real share
        required property string title
    }
    // A panel has its own tab. The last also has those of the panels that are hidden.
    component Tabs: Repeater {
        id: tabs

        required property string owner

        model: bench.middle.length

        Tab {
            required property int index
            readonly property Slot slot: bench.middle[index]

            lit: slot.name === tabs.owner
            text: slot.title
            visible: lit || (slot.hasTab && !bench.shows(slot.name) && bench.shown[bench.shown.length - 1] === tabs.owner)

            onClicked: bench.show([slot.name])
        }
    }

    orientation: Qt.Vertical

    Component.onCompleted: shareOut()
    onResizingChanged: {
        if (!resizing)
            remember();
    }
    onShowsDetailsChanged: shareOut()
    onWidthChanged: shareOut()


    Connections {
        function onPlotFromStoryRequested(): void {
            bench.reveal("rules");
        }
        function onRuleLineRequested(): void {
            bench.reveal("rules");
        }
        function onRuleRequested(): void {
            bench.reveal("rules");
        }

        target: bench.workspace
    }
    Connections {
        function onReplaced(): void {
            bench.show(["graph"]);
        }

        target: bench.workspace.document
    }
    Connections {
        function onChanged(): void {
            bench.shareOut();
        }

        target: bench.workspace.play
    }
    Connections {
        function onDetailsRequested(): void {
            bench.preferences.showsDetails = true;
        }

        target: bench.workspace.selection
    }
    Splitter {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 250

        onResizingChanged: {
            if (!resizing)
                bench.remember();
        }

        ScenePanel {
            id: scenePanel

            SplitView.fillWidth: true
            SplitView.minimumWidth: 270
            visible: bench.hasScene
            workspace: bench.workspace

            Component.onCompleted: view.directs = bench.preferences.directs
            onDirectorToggled: isOn => bench.preferences.directs = isOn
        }
        GraphPanel {
            id: graphPanel

            SplitView.fillWidth: !bench.hasScene
            SplitView.minimumWidth: 320
            visible: bench.shows("graph")
            workspace: bench.workspace

            overlay: [
                RumourKey {
                    lens: bench.workspace.lens
                    objectName: "graphRumourKey"
                    visible: !bench.hasScene && lens.active
                    widest: graphPanel.width - 16
                    x: 8
                    y: 8
                },
                Loader {
                    // The details say all that a person's card does.
                    active: graphPanel.view.showsCard && !(bench.showsDetails && bench.workspace.selection.isPerson)
                    anchors.fill: parent

                    Component.onCompleted: setSource("qrc:/qt/qml/Hearsay/inspector/SelectionCard.qml", {
                        "view": graphPanel.view,
                        "workspace": bench.workspace
                    })
                }
            ]
            tools: [
                Tabs {
                    owner: "graph"
                },
                RumourChip {
                    lens: bench.workspace.lens
                    objectName: "graphRumour"
                    visible: !bench.hasScene && !bench.workspace.play.blind
                }
            ]
        }
        KnowledgePanel {
            id: knowledgePanel

            SplitView.fillWidth: !bench.hasScene
            SplitView.minimumWidth: 320
            visible: bench.shows("knowledge")
            workspace: bench.workspace

            tools: Tabs {
                owner: "knowledge"
            }
        }
        RulesPanel {
            id: rulesPanel

            SplitView.fillWidth: !bench.hasScene
            SplitView.minimumWidth: 320
            visible: bench.shows("rules")
            workspace: bench.workspace

            tools: Tabs {
                owner: "rules"
            }
        }
        StudyPanel {
            id: studyPanel

            SplitView.fillWidth: !bench.hasScene
            SplitView.minimumWidth: 320
            visible: bench.shows("study")
            workspace: bench.workspace

            tools: Tabs {
                owner: "study"
            }
        }
        InspectorPanel {
            id: inspector

            SplitView.minimumWidth: 250
            SplitView.preferredWidth: bench.preferences.size("inspector", bench.width < 1100 ? 250 : 290)
            visible: bench.showsDetails
            workspace: bench.workspace
        }
    }
    TimelinePanel {
        id: timelinePanel

        SplitView.minimumHeight: 150
        SplitView.preferredHeight: Math.max(180, bench.height * bench.preferences.size("shares/timeline", 0.25))
        workspace: bench.workspace
    }
}
