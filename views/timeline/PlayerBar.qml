pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

// What moves the run. All that is seldom wanted is in its menu.
Item {
    id: bar

    required property bool hasMeasures
    readonly property bool isBlind: workspace.play.blind
    readonly property bool isRoomy: width >= 590
    readonly property Playback playback: workspace.playback
    required property Workspace workspace

    signal exportRequested
    signal viewRequested(string name)

    height: 42

    AnotherRun {
        id: anotherRun

        workspace: bar.workspace
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 12
        spacing: 4

        PaneTitle {
            Layout.rightMargin: 8
            text: bar.isBlind ? qsTr("Notebook") : qsTr("Timeline")
            visible: bar.isRoomy
        }
        PlayerChip {
            Accessible.name: qsTr("Restart")
            objectName: "Restart"
            sign: ["|", "◀"]
            tip: qsTr("Restart: begin again, with your edits")

            onClicked: bar.workspace.restart(false)
        }
        PlayerChip {
            Accessible.name: bar.playback.playing ? qsTr("Pause") : qsTr("Play")
            Layout.preferredWidth: 42
            leftPadding: 16
            lit: true
            objectName: "playPause"
            sign: bar.playback.playing ? ["|", "|"] : ["▶"]
            tip: qsTr("Play or pause (Space)")

            onClicked: bar.playback.playing = !bar.playback.playing
        }
        PlayerChip {
            sign: ["▶", "|"]
            text: qsTr("Next story")
            tip: qsTr("Skip ahead until one is told")
            visible: !bar.isBlind

            onClicked: bar.playback.skipToNextStory()
        }
        Chip {
            Accessible.name: qsTr("Speed, %1").arg(text)
            Layout.preferredWidth: 40
            text: bar.playback.speed + "×"
            tip: qsTr("Speed")

            onClicked: bar.playback.cycleSpeed()
        }
        PaneTitle {
            Layout.fillWidth: true
            Layout.leftMargin: 8
            elide: Text.ElideLeft
            text: bar.playback.clock
        }
        Chip {
            text: qsTr("Another run")
            tip: qsTr("The same world from the start, with different luck. This is run number %1").arg(bar.workspace.document.seed)
            visible: bar.isRoomy && !bar.isBlind

            onClicked: anotherRun.begin()
        }
        Chip {
            Accessible.name: qsTr("More for the timeline")
            objectName: "timelineMenu"
            text: "•••"

            onClicked: menu.popup(0, height)

            Sheet {
                id: menu

                width: 260

                Command { objectName: "anotherRun"; text: qsTr("Another Run"); onTriggered: anotherRun.begin() }
                Command { enabled: !bar.isBlind; objectName: "Compare"; text: qsTr("Compare with an Earlier Run"); onTriggered: bar.viewRequested("compare") }
                Command { enabled: bar.hasMeasures && !bar.isBlind; objectName: "Measures"; text: qsTr("Measures"); onTriggered: bar.viewRequested("measures") }
                Command { enabled: !bar.isBlind; objectName: "Talks"; text: qsTr("Read the Latest Talks"); onFollowed: bar.workspace.talksRequested(0) }
                Command { objectName: "Step"; text: qsTr("Step One Instant"); onTriggered: bar.playback.step() }
                Command { text: qsTr("Export…"); onFollowed: bar.exportRequested() }
            }
        }
    }
}
