#pragma once

// The pieces of the report. Each takes plain text and returns HTML.

#include <span>
#include <string>
#include <string_view>

#include "report/answers/answers.hpp"

namespace smscale {

inline constexpr std::size_t longest_reason = 400;  ///< in bytes
inline constexpr std::string_view faint = R"(class="faint")";

/// Fit for an element's content, and for an attribute in double quotes.
std::string escaped(std::string_view text);

/// `attributes` is markup, as in `class="faint"`.
std::string element(std::string_view tag, std::string_view text, std::string_view attributes = "");

std::string html_list(std::span<const std::string> items);

/// A line that is indented by four is for pasting.
std::string html_paragraphs(std::span<const std::string> sentences);

std::string html_table(const Table& table);

/// An SVG file of gnuplot's as a part of a page. Its ids, and its references to them, get `prefix`.
std::string inline_svg(std::string_view file, std::string_view prefix);

std::string html_of(std::span<const Section> sections);

/// The gravest come first. Errors are red; the others are grey, and folded after the first few.
std::string html_of(std::span<const Note> notes);

/// Every kernel, name and range of a profile, for report.js to sort, filter and open.
std::string kernels_html(const Program& program);

/// The SMs behind each workload's budget.
std::string maps_html(const Analysis& analysis);

/// Every point of as many curves as there is room for.
Section points_section(const Results& results);

}  // namespace smscale
