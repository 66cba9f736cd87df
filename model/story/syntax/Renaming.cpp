#include "story/syntax/Renaming.h"

namespace hearsay::syntax {
namespace {

std::vector<std::string> withPartRespelt(const Tree& tree, Part part, const std::string& text,
                                         const std::string& spelling)
{
    return tree.entries([&](const Line& line, std::vector<Respelling>& changes) {
        forEachNode(line, [&](const Node& node) {
            if (node.part == part && !node.isRole && node.text == text)
                changes.push_back({node.offset, node.end, spelling});
        });
    });
}

} // namespace

void renameInBlanks(const Line& line, const std::string& role, const std::string& newRole,
                    std::vector<Respelling>& changes)
{
    forEachNode(line, [&](const Node& node) {
        for (const Node& part : node.part == Part::Blank ? std::span(node.parts) : std::span<const Node>()) {
            if (part.isRole && part.text == role)
                changes.push_back({part.offset, part.end, escaped(newRole)});
        }
    });
}

std::vector<std::string> withRoleRenamed(const Tree& tree, const std::string& role, const std::string& newRole)
{
    // By its tokens, so that a line which is half typed follows too.
    return tree.entries([&](const Line& line, std::vector<Respelling>& changes) {
        for (const Token& token : line.tokens) {
            if (token.isRole() && token.text == role)
                changes.push_back(
                    {token.offset, token.end, newRole.starts_with('@') ? spellingOfNamed(newRole.substr(1)) : newRole});
        }
        renameInBlanks(line, role, newRole, changes);
    });
}

std::vector<std::string> withPlaceRenamed(const Tree& tree, const std::string& id, const std::string& newId)
{
    return withPartRespelt(tree, Part::Place, id, spellingOfId(newId));
}

std::vector<std::string> withRuleRenamed(const Tree& tree, const std::string& name, const std::string& newName)
{
    return withPartRespelt(tree, Part::Name, name, newName);
}

} // namespace hearsay::syntax
