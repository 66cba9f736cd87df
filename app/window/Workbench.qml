pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

// The panels, and how they share the window.
Splitter {
    id: bench

    readonly property string arrangement: showsGraph && showsRules ? "Beside" : ""
    readonly property alias graph: graphPanel
    required property Preferences preferences
    readonly property alias scene: scenePanel.view
    readonly property alias scenePanel: scenePanel
    property bool showsGraph: true
    property bool showsKnowledge: false
    property bool showsRules: false
    readonly property bool showsStudy: !showsGraph && !showsRules && !showsKnowledge
    readonly property alias timeline: timelinePanel
    required property Workspace workspace

    function remember(): void {
        for (const [name, size] of [["graph" + arrangement, graphPanel.SplitView.preferredWidth], ["rules" + arrangement,  rulesPanel.SplitView.preferredWidth], ["knowledge", knowledgePanel.SplitView.preferredWidth], ["study", studyPanel.SplitView.preferredWidth], ["inspector", inspector.SplitView.preferredWidth], ["timeline", timelinePanel.SplitView.preferredHeight]])
            preferences.setSize(name, size);
    }
    function revealRules(): void {
        if (!showsRules)
            show(false, true);
    }
    function show(withGraph: bool, withRules: bool): void {
        // Rules and studies may give a mystery away.
        if ((withGraph && !withRules) || !workspace.play.asksFirst())
            arrange(withGraph, withRules);
    }
    function arrange(withGraph: bool, withRules: bool): void {
        showsGraph = withGraph;
        showsRules = withRules;
        showsKnowledge = false;
        knowledgePanel.SplitView.preferredWidth = middleWidth("knowledge");
        graphPanel.SplitView.preferredWidth = middleWidth("graph");
        rulesPanel.SplitView.preferredWidth = middleWidth("rules");
        studyPanel.SplitView.preferredWidth = middleWidth("study");
    }
    function showKnowledge(): void {
        arrange(false, false);
        showsKnowledge = true;
    }
    function middleWidth(name: string): real {
        return preferences.size(name + arrangement, Math.max(showsGraph && showsRules ? 320 : 345, width * (showsGraph && showsRules ? 0.26 : 0.31)));
    }

    component GraphTab: Tab {
        text: qsTr("Relationships")

        onClicked: bench.show(true, false)
    }
    component KnowledgeTab: Tab {
        text: qsTr("Knowledge")

        onClicked: bench.showKnowledge()
    }
    component RulesTab: Tab {
        text: qsTr("Rules")

        onClicked: bench.show(false, true)
    }
    component StudyTab: Tab {
        text: qsTr("Study")

        onClicked: bench.show(false, false)
    }

    orientation: Qt.Vertical

    onResizingChanged: remember()

    Connections {
        function onRuleLineRequested(): void {
            bench.revealRules();
        }
        function onRuleRequested(): void {
            bench.revealRules();
        }

        target: bench.workspace
    }
    Connections {
        function onReplaced(): void {
            bench.arrange(true, false);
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
            visible: bench.showsGraph
            workspace: bench.workspace

            overlay: TieCard {
                beside: graphPanel.view.pairArea
                visible: graphPanel.view.editsPair
                workspace: bench.workspace
            }
            tools: [
                GraphTab {
                    lit: true
                },
                KnowledgeTab {
                    visible: !bench.showsRules
                },
                RulesTab {
                    visible: !bench.showsRules
                },
                StudyTab {
                    visible: !bench.showsRules
                }
            ]
        }
        KnowledgePanel {
            id: knowledgePanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("knowledge")
            visible: bench.showsKnowledge && !bench.showsGraph
            workspace: bench.workspace

            tools: [
                GraphTab {},
                KnowledgeTab {
                    lit: true
                },
                RulesTab {},
                StudyTab {}
            ]
        }
        RulesPanel {
            id: rulesPanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("rules")
            visible: bench.showsRules
            workspace: bench.workspace

            options: Chip {
                lit: bench.showsGraph
                text: qsTr("Beside the graph")

                onClicked: bench.show(!lit, true)
            }
            tools: [
                GraphTab {
                    visible: !bench.showsGraph
                },
                KnowledgeTab {},
                RulesTab {
                    lit: true
                },
                StudyTab {}
            ]
        }
        StudyPanel {
            id: studyPanel

            SplitView.minimumWidth: 320
            SplitView.preferredWidth: bench.middleWidth("study")
            visible: bench.showsStudy
            workspace: bench.workspace

            tools: [
                GraphTab {},
                KnowledgeTab {},
                RulesTab {},
                StudyTab {
                    lit: true
                }
            ]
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
