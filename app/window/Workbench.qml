pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

// The panels, and how they share the window.
Splitter {
    id: bench

    readonly property alias graph: graphPanel
    readonly property list<Slot> middle: [
        Slot { name: "graph"; panel: graphPanel; title: qsTr("Relationships") },
        Slot { name: "knowledge"; panel: knowledgePanel; title: qsTr("Knowledge") },
        Slot { mayGiveAway: true; name: "rules"; panel: rulesPanel; title: qsTr("Rules") },
        Slot { mayGiveAway: true; name: "study"; panel: studyPanel; title: qsTr("Study") }
    ]
    required property Preferences preferences
    readonly property alias scene: scenePanel.view
    readonly property alias scenePanel: scenePanel
    // The names of the panels that stand between the scene and the inspector, from the left.
    property list<string> shown: ["graph"]
    readonly property alias timeline: timelinePanel
    required property Workspace workspace

    function shows(name: string): bool {
        return shown.indexOf(name) >= 0;
    }
    function showsOnly(name: string): bool {
        return shown.length === 1 && shows(name);
    }
    function show(names: var): void {
        for (let i = 0; i < middle.length; ++i) {
            if (middle[i].mayGiveAway && names.includes(middle[i].name) && workspace.play.asksFirst())
                return;
        }
        shown = names;
        for (let i = 0; i < middle.length; ++i)
            middle[i].panel.SplitView.preferredWidth = middleWidth(middle[i].name);
    }
    function reveal(name: string): void {
        if (!shows(name))
            show([name]);
    }
    function sizeName(name: string): string {
        return shown.length > 1 ? name + "Beside" : name;
    }
    function middleWidth(name: string): real {
        return preferences.size(sizeName(name), shown.length > 1 ? Math.max(320, width * 0.26) : Math.max(345, width * 0.31));
    }
    function remember(): void {
        for (let i = 0; i < middle.length; ++i) {
            if (shows(middle[i].name))
                preferences.setSize(sizeName(middle[i].name), middle[i].panel.SplitView.preferredWidth);
        }
        preferences.setSize("inspector", inspector.SplitView.preferredWidth);
        preferences.setSize("timeline", timelinePanel.SplitView.preferredHeight);
    }

    component Slot: QtObject {
        // The solution of a mystery.
        property bool mayGiveAway: false
        required property string name
        required property Item panel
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
            visible: lit || (!bench.shows(slot.name) && bench.shown[bench.shown.length - 1] === tabs.owner)

            onClicked: bench.show([slot.name])
        }
    }

    orientation: Qt.Vertical

    onResizingChanged: remember()

    Connections {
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
    Splitter {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 250

        onResizingChanged: bench.remember()

        ScenePanel {
            id: scenePanel

            SplitView.fillWidth: true
            SplitView.minimumWidth: 270
            workspace: bench.workspace

            Component.onCompleted: view.directs = bench.preferences.directs
            onDirectorToggled: isOn => bench.preferences.directs = isOn
        }
        GraphPanel {
            id: graphPanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("graph")
            visible: bench.shows("graph")
            workspace: bench.workspace

            overlay: TieCard {
                beside: graphPanel.view.pairArea
                visible: graphPanel.view.editsPair
                workspace: bench.workspace
            }
            tools: Tabs {
                owner: "graph"
            }
        }
        KnowledgePanel {
            id: knowledgePanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("knowledge")
            visible: bench.shows("knowledge")
            workspace: bench.workspace

            tools: Tabs {
                owner: "knowledge"
            }
        }
        RulesPanel {
            id: rulesPanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("rules")
            visible: bench.shows("rules")
            workspace: bench.workspace

            options: Chip {
                lit: bench.shows("graph")
                text: qsTr("Beside the graph")

                onClicked: bench.show(lit ? ["rules"] : ["graph", "rules"])
            }
            tools: Tabs {
                owner: "rules"
            }
        }
        StudyPanel {
            id: studyPanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("study")
            visible: bench.shows("study")
            workspace: bench.workspace

            tools: Tabs {
                owner: "study"
            }
        }
        InspectorPanel {
            id: inspector

            SplitView.minimumWidth: 250
            SplitView.preferredWidth: bench.preferences.size("inspector", bench.width < 1100 ? 250 : 280)
            workspace: bench.workspace
        }
    }
    TimelinePanel {
        id: timelinePanel

        SplitView.minimumHeight: 150
        SplitView.preferredHeight: bench.preferences.size("timeline", bench.height * 0.33)
        workspace: bench.workspace
    }
}
