#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <QtQml/qqmlregistration.h>

namespace hearsay {

/// What a line of any list in the window shows.
struct ListRow {
    QString title;
    QString detail;
    QString note;
    int verdict = -1;
    QColor tint;
    QString key; ///< What choosing the row leads to.
    bool isMarked = false;

    bool operator==(const ListRow&) const = default;
};

/// Gives QML each field of a `ListRow` as a typed role.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner makes it")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    RowModel();

    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] virtual ListRow rowAt(int index) const = 0;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();
};

/// A short list that is set as a whole. Rows that stay in place keep their items.
class RowList : public RowModel {
public:
    void setRows(std::vector<ListRow> rows);

    [[nodiscard]] int count() const override { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] ListRow rowAt(int index) const override { return m_rows[index]; }

private:
    std::vector<ListRow> m_rows;
};

} // namespace hearsay
