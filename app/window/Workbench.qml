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
    property bool showsGraph: true
    property bool showsRules: false
    readonly property bool showsStudy: !showsGraph && !showsRules
    readonly property alias timeline: timelinePanel
    required property Workspace workspace

    function remember(): void {
        for (const [name, size] of [["graph" + arrangement, graphPanel.SplitView.preferredWidth], ["rules" + arrangement,  rulesPanel.SplitView.preferredWidth], ["study", studyPanel.SplitView.preferredWidth], ["inspector", inspector.SplitView.preferredWidth], ["timeline", timelinePanel.SplitView.preferredHeight]])
            preferences.setSize(name, size);
    }
    function revealRules(): void {
        if (!showsRules)
            show(false, true);
    }
    function show(withGraph: bool, withRules: bool): void {
        showsGraph = withGraph;
        showsRules = withRules;
        graphPanel.SplitView.preferredWidth = middleWidth("graph");
        rulesPanel.SplitView.preferredWidth = middleWidth("rules");
        studyPanel.SplitView.preferredWidth = middleWidth("study");
    }
    function middleWidth(name: string): real {
        return preferences.size(name + arrangement, Math.max(showsGraph && showsRules ? 320 : 390, width * (showsGraph && showsRules ? 0.26 : 0.31)));
    }

    component GraphTab: Tab {
        text: qsTr("Relationships")

        onClicked: bench.show(true, false)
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
    Splitter {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 280

        onResizingChanged: bench.remember()

        ScenePanel {
            id: scenePanel

            SplitView.fillWidth: true
            SplitView.minimumWidth: 270
            
            workspace: bench.workspace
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
                RulesTab {
                    visible: !bench.showsRules
                },
                StudyTab {
                    visible: !bench.showsRules
                }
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
                RulesTab {},
                StudyTab {
                    lit: true
                }
            ]
        }
        InspectorPanel {
            id: inspector

            SplitView.minimumWidth: 250
            SplitView.preferredWidth: bench.preferences.size("inspector", 280)
            workspace: bench.workspace
        }
    }
    TimelinePanel {
        id: timelinePanel

        SplitView.minimumHeight: 160
        SplitView.preferredHeight: bench.preferences.size("timeline", bench.height * 0.33)
        workspace: bench.workspace
    }
}
