#include "report/html/parts.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace smscale {
namespace {

constexpr std::array<std::string_view, 5> before_an_id{" id=\"", " id='", "href=\"#", "href='#",
                                                       "url(#"};

std::string with_prefixed_ids(std::string_view tag, std::string_view prefix) {
  std::string result{tag};
  for (const std::string_view mark : before_an_id) {
    for (auto at = result.find(mark); at != std::string::npos; at = result.find(mark, at + 1)) {
      result.insert(at + mark.size(), prefix);
    }
  }
  return result;
}

/// A tag with the text that follows it. Text has no `<`, and gnuplot puts none of it into tags.
struct Piece {
  std::string_view tag;
  std::string_view text;
};

std::vector<Piece> pieces_of(std::string_view xml) {
  std::vector<Piece> pieces;
  for (auto start = xml.find("<svg"); start != std::string_view::npos;) {
    const std::size_t end = std::min(xml.find('>', start), xml.size() - 1) + 1;
    const std::size_t next = xml.find('<', end);
    pieces.push_back({xml.substr(start, end - start), xml.substr(end, next - end)});
    start = next;
  }
  return pieces;
}

/// `summary` and `body` are markup.
std::string folded(std::string_view summary, std::string_view body, bool is_open = false) {
  return fmt::format("<details{}><summary>{}</summary>\n{}</details>\n", is_open ? " open" : "",
                     summary, body);
}

std::string html_of(const Details& details) {
  std::string summary = element("b", details.title + ':') + escaped(details.lead);
  if (!details.notes.empty()) {
    summary += ' ' + element("span", '(' + counted(details.notes.size(), "note") + ')', faint);
  }
  std::vector<std::string> items = details.sentences;
  for (const Note& note : details.notes) items.push_back(note.text);
  return folded(summary, html_list(items) + html_table(details.table), details.is_open);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result{text};
  for (const auto& [letter, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    boost::replace_all(result, letter, entity);
  }
  const auto is_control = [](unsigned char byte) {
    return byte < ' ' && byte != '\n' && byte != '\t';
  };
  std::ranges::replace_if(result, is_control, ' ');
  return result;
}

std::string element(std::string_view tag, std::string_view text, std::string_view attributes) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>\n", tag, attributes.empty() ? "" : " ", attributes,
                     escaped(text));
}

std::string html_list(std::span<const std::string> items) {
  if (items.empty()) return {};
  std::string html = "<ul>\n";
  for (const std::string& item : items) html += element("li", item);
  return html + "</ul>\n";
}

std::string html_paragraphs(std::span<const std::string> sentences) {
  std::string html;
  for (const std::string& sentence : sentences) {
    std::istringstream lines{sentence};
    for (std::string line; std::getline(lines, line);)
      html += line.starts_with("    ") ? element("pre", line.substr(4)) : element("p", line);
  }
  return html;
}

std::string html_table(const Table& table) {
  if (table.rows.empty()) return {};
  // HTML lets rows and cells go without end tags, which would be a third of a table of numbers.
  const auto cell = [&](std::string_view tag, std::size_t column, std::string_view text) {
    const bool right = table.columns.at(column).align == Align::right;
    // A number's remark can go below it.
    const std::size_t remark = right ? std::min(text.find(" ("), text.size()) : text.size();
    return fmt::format(
        "<{}{}>{}{}", tag, right ? " class=r" : "", escaped(text.substr(0, remark)),
        remark < text.size() ? "<small>" + escaped(text.substr(remark)) + "</small>" : "");
  };
  std::string html = "<div class=\"wide\"><table>\n";
  if (std::ranges::any_of(table.columns, [](const auto& c) { return !c.heading.empty(); })) {
    html += "<thead><tr>";
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      html += cell("th", i, table.columns[i].heading);
    }
    html += "\n<tbody>";
  }
  for (const std::vector<std::string>& row : table.rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) html += cell("td", i, row[i]);
    html += '\n';
  }
  return html + "</table></div>\n";
}

std::string html_of(std::span<const Section> sections) {
  std::string html;
  for (const Section& section : sections) {
    if (!section.heading.empty()) html += element("h3", section.heading);
    if (!section.legend.empty()) html += element("p", section.legend);
    html += html_table(section.table);
    for (const Details& details : section.details) html += html_of(details);
    html += html_paragraphs(section.sentences);
  }
  return html;
}

std::string html_of(std::span<const Note> notes) {
  constexpr std::size_t most_notes = 100;
  const auto errors = std::ranges::count(notes, Severity::error, &Note::severity);
  const std::size_t most_open = std::clamp<std::size_t>(errors, 4, most_notes);
  std::string open;
  std::string rest;
  for (std::size_t i = 0; const Note& note : notes.first(std::min(notes.size(), most_notes))) {
    (i++ < most_open ? open : rest) +=
        element("p", shortened(note.text, longest_reason),
                note.severity == Severity::error ? R"(class="warning")" : R"(class="note")");
  }
  if (notes.size() > most_notes)
    rest += element("p", "The command smscale analyze --all lists them all.", faint);
  return rest.empty() ? open : open + folded(counted(notes.size() - most_open, "more note"), rest);
}

std::string inline_svg(std::string_view file, std::string_view prefix) {
  const std::vector<Piece> pieces = pieces_of(file);
  std::string svg;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const auto& [tag, text] = pieces[i];
    // Titles would pop up as "gnuplot_plot_1", and empty groups are half of the file.
    const bool is_empty_group = tag.starts_with("<g ") && !tag.ends_with("/>") &&
                                i + 1 < pieces.size() && pieces[i + 1].tag == "</g>";
    if (is_empty_group || tag == "<title>" || tag == "<desc>") {
      ++i;
      continue;
    }
    svg += with_prefixed_ids(tag, prefix);
    if (text.find_first_not_of(" \t\r\n") != std::string_view::npos) svg += text;
  }
  return svg;
}

}  // namespace smscale
