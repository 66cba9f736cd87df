#include "formats/json/JsonField.h"
#include "formats/markup/TreeBuilder.h"

namespace hearsay::notes {
namespace {

class JsonEvents final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonEvents(std::string_view text, const std::string& file) : tree(file), m_text(text), m_file(file) {}

    bool null() override { return add(""); }
    bool boolean(bool flag) override { return add(flag ? "true" : "false"); }
    bool number_integer(number_integer_t number) override { return add(std::to_string(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add(std::to_string(number)); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t&) override { return true; }
    bool key(string_t& name) override { return add(name); }
    bool start_object(std::size_t) override { return open(DataTree::Shape::Map); }
    bool start_array(std::size_t) override { return open(DataTree::Shape::List); }
    bool end_object() override { return end_array(); }

    /// pandas writes the id 2 as 2.0, in a column that has a blank.
    bool number_float(number_float_t, const string_t& text) override
    {
        return add(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
    }

    bool end_array() override
    {
        tree.add(tree.close());
        return true;
    }

    bool parse_error(std::size_t byte, const std::string&, const nlohmann::json::exception& error) override
    {
        failParsing(m_text, {m_file}, byte, error.what());
    }

    TreeBuilder tree;

private:
    bool add(std::string text)
    {
        tree.add({.text = std::move(text)});
        return true;
    }

    bool open(DataTree::Shape shape)
    {
        tree.open(shape, 0);
        return true;
    }

    std::string_view m_text;
    const std::string& m_file;
};

} // namespace

const DataTree& DataTree::operator[](std::string_view name) const
{
    static const DataTree nothing;
    const auto found = std::ranges::find(items, name, &DataTree::key);
    return found == items.end() ? nothing : *found;
}

DataTree jsonTreeOf(std::string_view text, const std::string& file)
{
    JsonEvents events(text, file);
    nlohmann::json::sax_parse(text, &events);
    return events.tree.finish();
}

} // namespace hearsay::notes
