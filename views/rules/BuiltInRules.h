#pragma once

#include "document/Workspace.h"

#include <QQmlParserStatus>

namespace hearsay {

/// Each pack, followed by its rules. A row is marked while it is in force, and a pack's has no detail.
class BuiltInRules : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY searchChanged)
    Q_PROPERTY(hearsay::RowModel* rows READ rows CONSTANT)

public:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] RowModel* rows() { return &m_rows; }

    Q_INVOKABLE void switchPack(const QString& pack, bool isOn);
    Q_INVOKABLE void switchRule(const QString& rule, bool isOn);

signals:
    void searchChanged();

private:
    void list();

    Workspace* m_workspace = nullptr;
    QString m_search;
    RowList m_rows;
};

} // namespace hearsay
