import QtQuick
import QtQuick.Controls.Basic

ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    ScrollBar.vertical: ScrollBar {
        minimumSize: 0.06
        policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
}
