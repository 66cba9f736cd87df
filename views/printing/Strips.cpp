#include "printing/Strips.h"

#include "core/Text.h"
#include "graph/GraphFile.h"
#include "theme/Faces.h"
#include "theme/Theme.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTextLayout>

namespace hearsay::book {
namespace {

constexpr QColor inkOfText(0x23, 0x24, 0x2c), inkOfAsides(0x5d, 0x62, 0x71), inkOfHeadings(0x7a, 0x3b, 0x2e);
constexpr QColor inkOfRules(0xd9, 0xd6, 0xcd), groundOfCards(0xfa, 0xf8, 0xf3);
constexpr qreal fineness = 10; ///< Qt takes whole pixels for the size of a font, so text is set large and shrunk.

struct Typeface {
    qreal size = 9.5;
    bool isDisplay = false;
    QColor ink = inkOfText;
    qreal leading = 1.4;

    [[nodiscard]] QFont font(Span::Style style = Span::Style::Plain) const
    {
        QFont font = Theme::font(qRound(fineness * size * (style == Span::Style::Quiet ? 0.9 : 1)),
                                 isDisplay                      ? QFont::Bold
                                 : style == Span::Style::Strong ? QFont::DemiBold
                                                                : QFont::Normal);
        if (isDisplay)
            font.setFamilies({"Charter", "Georgia", "DejaVu Serif"});
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }
};

/// Words, broken into lines.
class Column {
public:
    Column(const Words& words, qreal left, qreal width, const Typeface& type = {})
        : m_left(left), m_lineHeight(type.size * type.leading), m_ink(type.ink)
    {
        QString text;
        QList<QTextLayout::FormatRange> formats;
        for (const Span& span : words) {
            const QString part = toQt(oneLine(span.text));
            QTextCharFormat format;
            format.setFont(type.font(span.style));
            if (span.style == Span::Style::Quiet)
                format.setForeground(inkOfAsides);
            formats.append({static_cast<int>(text.size()), static_cast<int>(part.size()), format});
            text += part;
        }
        m_layout = std::make_shared<QTextLayout>(text, type.font());
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        m_layout->setTextOption(option);
        m_layout->setFormats(formats);
        m_layout->beginLayout();
        for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
            line.setLineWidth(width * fineness);
            line.setPosition({0, fineness * (m_lineHeight / 2 + 0.36 * type.size) - line.ascent()});
        }
        m_layout->endLayout();
    }

    [[nodiscard]] int lines() const { return m_layout->text().isEmpty() ? 0 : m_layout->lineCount(); }
    [[nodiscard]] qreal lineHeight() const { return m_lineHeight; }

    void paintLine(QPainter& painter, int line) const
    {
        if (line >= lines())
            return;
        painter.save();
        painter.translate(m_left, 0);
        painter.scale(1 / fineness, 1 / fineness);
        painter.setPen(m_ink);
        m_layout->lineAt(line).draw(&painter, {});
        painter.restore();
    }

private:
    qreal m_left;
    qreal m_lineHeight;
    QColor m_ink;
    std::shared_ptr<QTextLayout> m_layout;
};

void paintFaceIn(QPainter& painter, const QRectF& square, const Looks& looks)
{
    const Box bounds = looks.portrait ? portraitBounds : faceBounds;
    const qreal scale = square.width() / bounds.size().x;
    paintFace(painter, square.topLeft() - toQt(bounds.low) * scale, headRadius * scale, looks, Mood::Calm);
}

class Setter {
public:
    explicit Setter(QSizeF room) : m_width(room.width()), m_height(room.height()) {}

    void title(const std::string& title, const std::string& lead, const std::optional<Looks>& face, qreal size)
    {
        constexpr qreal side = 62;
        const qreal left = face ? side + 14 : 0;
        const Column name(plain(title), left, m_width - left, {size, true, inkOfText, 1.2});
        const Column line(plain(lead), left, m_width - left, {10.5, false, inkOfAsides});
        const qreal slack =
            face ? std::max(0.0, side - name.lines() * name.lineHeight() - line.lines() * line.lineHeight()) : 0;
        const std::size_t first = strips.size();
        space(slack / 2, [face](QPainter& painter) {
            if (face)
                paintFaceIn(painter, {0, 0, side, side}, *face);
        });
        strips.back().gapAbove = 26;
        row({name});
        row({line});
        space(slack / 2 + 6);
        rule(inkOfText, 1.2);
        space(4);
        keepFrom(first, strips.size());
    }

    void operator()(const Heading& heading)
    {
        const std::size_t first = strips.size();
        row({Column(plain(heading.text), 0, m_width, {11.5, true, inkOfHeadings})}, 11);
        keepFrom(first, strips.size());
    }

    void operator()(const Paragraph& paragraph) { row({Column(paragraph.words, 0, m_width)}, 4); }

    void operator()(const Card& card)
    {
        constexpr qreal padding = 10;
        const std::size_t first = strips.size();
        rule(inkOfRules);
        strips.back().gapAbove = 9;
        space(padding / 2);
        row({Column({strong(card.title)}, padding, m_width - 2 * padding)});
        for (const Words& words : card.paragraphs) {
            space(2);
            row({Column(words, padding, m_width - 2 * padding)});
        }
        space(padding * 0.7);
        for (Strip& strip : std::span(strips).subspan(first + 1)) {
            // Each reaches a little under the next, or a viewer shows the seams.
            strip.paint = [inside = strip.paint, box = QRectF(0, 0, m_width, strip.height + 0.4)](QPainter& painter) {
                painter.fillRect(box, groundOfCards);
                for (const qreal x : {0.0, box.right() - 0.6})
                    painter.fillRect(QRectF(x, 0, 0.6, box.height()), inkOfRules);
                inside(painter);
            };
        }
        rule(inkOfRules);
        keepFrom(first, strips.size() - 1);
    }

    void operator()(const List& list)
    {
        constexpr qreal side = 22;
        for (std::size_t i = 0; const auto& [words, face] : list.items) {
            const qreal indent = face ? side + 7 : list.isNumbered ? 20 : 12;
            const Column text(words, indent, m_width - indent);
            const std::string mark = face ? "" : list.isNumbered ? std::to_string(++i) + '.' : "•";
            const qreal slack = face ? std::max(0.0, side - text.lines() * text.lineHeight()) : 0;
            space(slack / 2, [looks = face](QPainter& painter) {
                if (looks)
                    paintFaceIn(painter, {0, 0, side, side}, *looks);
            });
            std::tie(strips.back().gapAbove, strips.back().keepsWithNext) = std::pair(2, true);
            row({Column(plain(mark), 0, m_width, {.ink = inkOfAsides}), text});
            strips.back().height += slack / 2;
        }
    }

    void operator()(const Table& table)
    {
        std::vector<Words> titles;
        for (const Table::Column& column : table.columns)
            titles.push_back({strong(column.title)});
        std::shared_ptr<const Strip> header;
        if (table.hasHeader()) {
            Setter apart({m_width, m_height});
            apart.cells(table, titles, {8.5, false, inkOfAsides});
            header = std::make_shared<const Strip>(apart.asOne());
            strips.push_back(*header);
        }
        const std::size_t first = strips.size();
        for (const std::vector<Words>& each : table.rows)
            cells(table, each, {});
        for (Strip& strip : std::span(strips).subspan(first))
            strip.header = header;
    }

    void operator()(const Figure& figure)
    {
        const auto* sheet = std::get_if<GraphSheet>(&figure.picture);
        const auto drawing =
            sheet != nullptr
                ? nullptr
                : std::make_shared<QSvgRenderer>(QByteArray::fromStdString(std::get<Drawing>(figure.picture).svg));
        const QSizeF size =
            drawing ? drawing->viewBoxF().size() : QSizeF(sheet->projection.viewport.x, sheet->projection.viewport.y);
        const qreal scale = std::min({0.75, m_width / size.width(), 0.72 * m_height / size.height()});
        space(size.height() * scale, [=, left = (m_width - size.width() * scale) / 2,
                                      graph = sheet != nullptr ? *sheet : GraphSheet()](QPainter& painter) {
            painter.translate(left, 0);
            painter.scale(scale, scale);
            drawing ? drawing->render(&painter, QRectF({}, size)) : paintSheet(painter, graph);
        });
        std::tie(strips.back().gapAbove, strips.back().keepsWithNext) = std::pair(10, !figure.caption.empty());
        row({Column({quiet(figure.caption)}, 0, m_width)}, 3);
    }

    std::vector<Strip> strips;

private:
    void space(qreal height, std::function<void(QPainter&)> paint = [](QPainter&) {})
    {
        strips.push_back({.height = height, .paint = std::move(paint)});
    }

    void rule(QColor ink, qreal weight = 0.6)
    {
        space(weight, [ink, box = QRectF(0, 0, m_width, weight)](QPainter& painter) { painter.fillRect(box, ink); });
    }

    void keepFrom(std::size_t first, std::size_t end)
    {
        for (std::size_t i = first; i < end; ++i)
            strips[i].keepsWithNext = true;
    }

    /// A page never takes just the first or the last line of a paragraph.
    void row(const std::vector<Column>& columns, qreal gap = 0)
    {
        const int lines = std::ranges::max(columns | std::views::transform(&Column::lines));
        for (int line = 0; line < lines; ++line) {
            space(columns.front().lineHeight(), [columns, line](QPainter& painter) {
                for (const Column& column : columns)
                    column.paintLine(painter, line);
            });
            strips.back().gapAbove = line == 0 ? gap : 0;
            strips.back().keepsWithNext = line + 1 < lines && (line == 0 || line + 2 == lines);
        }
    }

    void cells(const Table& table, const std::vector<Words>& words, const Typeface& type)
    {
        qreal whole = 0, left = 0;
        for (const Table::Column& column : table.columns)
            whole += column.share;
        std::vector<Column> columns;
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            const qreal width = m_width * table.columns[i].share / whole;
            columns.emplace_back(words.at(i), left, width - 7, type);
            left += width;
        }
        const std::size_t first = strips.size();
        space(2.5);
        row(columns);
        space(2.5);
        rule(inkOfRules);
        keepFrom(first, strips.size() - 1);
    }

    [[nodiscard]] Strip asOne() const
    {
        Strip whole{.gapAbove = 3, .keepsWithNext = true};
        for (const Strip& strip : strips)
            whole.height += strip.height;
        whole.paint = [parts = strips](QPainter& painter) {
            for (const Strip& part : parts) {
                part.paint(painter);
                painter.translate(0, part.height);
            }
        };
        return whole;
    }

    qreal m_width;
    qreal m_height;
};

Strip shrunk(Strip strip, qreal scale)
{
    strip.height *= scale;
    strip.gapAbove *= scale;
    strip.paint = [scale, paint = std::move(strip.paint)](QPainter& painter) {
        painter.scale(scale, scale);
        paint(painter);
    };
    return strip;
}

/// One that has a page to itself, and would run a little over, is set smaller.
std::vector<Strip> stripsOfPart(const Chapter& part, qreal titleSize, QSizeF room, bool hasOwnPage)
{
    const auto setAt = [&](qreal scale) {
        Setter setter(room / scale);
        setter.title(part.title, part.lead, part.face, titleSize);
        for (const Block& block : part.blocks)
            std::visit(setter, block);
        qreal height = -setter.strips.front().gapAbove;
        for (const Strip& strip : setter.strips)
            height += strip.gapAbove + strip.height;
        return std::pair(std::move(setter.strips), height * scale / room.height());
    };
    auto [strips, pages] = setAt(1);
    for (const qreal scale : {0.94, 0.88, 0.82}) {
        if (!hasOwnPage || pages <= 1 || pages * scale * scale > 1)
            continue;
        if (auto [smaller, fewer] = setAt(scale); fewer <= 1) {
            std::ranges::transform(smaller, smaller.begin(),
                                   [scale](const Strip& strip) { return shrunk(strip, scale); });
            return std::move(smaller);
        }
    }
    return std::move(strips);
}

} // namespace

std::vector<Strip> stripsOf(const Book& book, QSizeF room)
{
    std::vector<Strip> strips = stripsOfPart({book.title, book.lead, book.opening}, 26, room, true);
    for (const Chapter& chapter : book.chapters) {
        std::vector<Strip> part =
            stripsOfPart(chapter, chapter.face || chapter.startsPage ? 20 : 16, room, book.startsPage(chapter));
        part.front().startsPage = book.startsPage(chapter);
        for (Strip& strip : part) {
            strip.chapter = &chapter;
            strips.push_back(std::move(strip));
        }
    }
    return strips;
}

void paintSmallPrint(QPainter& painter, const QRectF& room, const std::string& text, Qt::Alignment side)
{
    painter.save();
    painter.scale(1 / fineness, 1 / fineness);
    painter.setFont(Typeface{8}.font());
    painter.setPen(inkOfAsides);
    painter.drawText(
        QRectF(room.topLeft() * fineness, room.size() * fineness), side | Qt::AlignVCenter,
        QFontMetricsF(painter.font()).elidedText(toQt(oneLine(text)), Qt::ElideRight, room.width() * fineness));
    painter.restore();
}

} // namespace hearsay::book
