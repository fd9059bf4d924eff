// Files as people save them read like clean ones, and the rest are refused with line and cause.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <random>

#include "support/scratch.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Scratch;
using ::testing::ThrowsMessage;

const std::string clean_trace =
    "time,event,x,y,amount\n"
    "0,rotate,400,300,\n"
    "0.5,move,1410.25,-300,\n"
    "1,wheel,1,2,-1.5\n";

const std::vector<Action> clean_actions{Event::press(DragKind::rotate, {400, 300}).at(0),
                                        Event::move({1410.25, -300}).at(0.5),
                                        Event::wheel({1, 2}, -1.5).at(1)};

std::vector<Action> actions_in(const Trace& trace) {
  std::vector<Action> actions(trace.size());
  for (std::size_t row = 0; row < trace.size(); ++row) actions[row] = trace.action(row);
  return actions;
}

std::vector<Action> actions_in(std::string_view text) {
  return actions_in(parse_trace(text, "t.csv"));
}

std::string with_all(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_utf16(std::u16string text, std::string_view ascii, bool is_big_endian) {
  text.append(ascii.begin(), ascii.end());
  std::string bytes;
  for (const char16_t unit : text) {
    for (const bool high : {is_big_endian, !is_big_endian})
      bytes += static_cast<char>(high ? unit >> 8U : unit);
  }
  return bytes;
}

TEST(TraceReader, FilesAsPeopleSaveThem) {
  const std::string rows = clean_trace.substr(clean_trace.find('\n'));
  const std::string semicolons = with_all(clean_trace, ",", ";");
  const std::string json_lines = R"(Starting
{"time": 0, "event": "rotate", "x": 400, "y": 300, "keys": ["a"]}

{"event": "move", "dx": 1010.25, "dy": -600, "time": 0.5, "amount": null}
{"time": 1, "event": "wheel", "x": 1, "y": "2", "amount": -1.5})";
  const std::string json_array =
      R"([{"time": 0, "event": "rotate", "x": 400, "y": 300},)"
      R"({"event": "move", "x": 1410.25, "y": -300, "time": 0.5},)"
      R"({"time": 1, "event": "wheel", "x": 1, "y": 2, "amount": -1.5}])";
  const std::vector<std::string> variants{
      clean_trace,
      "\xef\xbb\xbf" + clean_trace,
      as_utf16(u"\ufeffTitle \U0001F600 é\n", clean_trace, false),
      as_utf16(u"\ufeff", clean_trace, true),
      json_array,
      with_all(json_array, ", ", ",\r\n    "),
      with_all(with_all(with_all(json_array, "{", "\n  {\n    "), "}", "\n  }"), "]", "\n]\n"),
      "```json\n" + with_all(json_array, "},", "},\n") + "\n```\n",
      with_all(json_array, "event", "type"),
      with_all(clean_trace, "event", "Type"),
      with_all(clean_trace, ",", " "),
      with_all("  " + clean_trace, ",", "  \t "),
      "# " + with_all(clean_trace, ",", " "),
      "Pointer x and y\n800 600\n" + clean_trace,
      "{\"event\": \"camera test\", \"time\": 12}\n" + clean_trace,
      with_all(with_all(clean_trace, "rotate", "pointerdown"), "move", "MouseMove"),
      "time_ms,event,x,y,amount\n0,rotate,400,300\n500,move,1410.25,-300\n1000,wheel,1,2,-1.5\n",
      json_lines,
      with_all(clean_trace, "\n", "\r\n"),
      with_all(clean_trace, "\n", "\r"),
      clean_trace.substr(0, clean_trace.size() - 1),
      with_all(semicolons, ".", ","),
      "sep=;\n" + semicolons,
      with_all(with_all(clean_trace, ",", "\t"), ".", ","),
      with_all(with_all(clean_trace, "1410.25", "\"1410,25\""), ".5", "5e-1"),
      with_all(with_all("\"" + clean_trace, ",", "\" , \""), "\n", "\"\n\"") + "\"",
      with_all(with_all(clean_trace, ",", " ,\t"), "move", "\xc2\xa0MOVE"),
      with_all(clean_trace, "\n", ",\n\n  \n,,,,,\n# a \"comment, with a quote\n"),
      with_all(clean_trace, ",\n", " # note, and more\n"),
      with_all(with_all(clean_trace, "-", "−"), "400", "+4e2"),
      "Event, the third\nexported,2024,\"by \"me\n\n" + clean_trace,
      "\"# orbitlab trace 1\",,,,\n```csv\n" + clean_trace + "```\n",
      "Time (s),EVENT,X [px],Y,Amount" + rows,
      "# " + clean_trace,
      std::string("note,amount,y,x,event,time\nrun "
                  "#1,,300,400,rotate,0\n\"a\nb\",,-300,1410.25,move,0.5\n") +
          "caf\xe9,-1.5,2,1,wheel,1\n"};
  for (const std::string& text : variants) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(actions_in(text), clean_actions));
    EXPECT_NO_THROW(EXPECT_EQ(parse_trace(text, "t.csv").form().skipped, std::nullopt));
  }
}

TEST(TraceReader, AJsonArrayOnOneLineMayBeLongerThanARow) {
  std::string text = R"([{"event": "rotate", "x": 0, "y": 0, "note": "} ] \" {"})";
  for (int x = 1; x <= 20'000; ++x) {
    text += R"(,{"event":"move","x":)" + std::to_string(x) + R"(,"y":7})";
  }
  const Trace whole = parse_trace(text + "]", "t.json");
  ASSERT_EQ(whole.size(), 20'001U);
  EXPECT_EQ(whole.event(20'000)->position_px, glm::dvec2(20'000, 7));
  EXPECT_EQ(whole.form().skipped, std::nullopt);
  const Trace cut = parse_trace(text.substr(0, text.size() - 4), "t.json");
  EXPECT_EQ(cut.size(), 20'000U);
  EXPECT_THAT(cut.form().skipped.value_or(""), HasSubstr("a row cut short"));
}

TEST(TraceReader, WhatIsNoRowIsSkippedAndCounted) {
  const std::string header = clean_trace.substr(0, clean_trace.find('\n') + 1);
  const auto with_line_4 = [](const std::string& lines) {
    return with_all(clean_trace, "1,wheel", lines + "1,wheel");
  };
  const std::vector<std::pair<std::string, const char*>> cases{
      {clean_trace + "Process finished with exit code 0\n",
       "1 line: one that is not a row (line 5)"},
      {with_line_4("Loaded 3 meshes, 2 lights, a, b, c, d\n[\"a\", \"b\"]\nfps, 60\n"),
       "3 lines: 3 that are not rows (the first is line 4)"},
      {with_all(with_line_4("Loaded 3 meshes\n"), ",", " "),
       "1 line: one that is not a row (line 4)"},
      {with_line_4("\xef\xbb\xbf" + header), "1 line: a repeated header (line 4)"},
      {with_line_4("0.7,move,3\n" + header),
       "2 lines: a repeated header (line 5), a row cut short (line 4)"},
      {clean_trace + "2,move,1", "1 line: a row cut short (line 5)"},
      {clean_trace + "2,wheel,1,2,-", "1 line: a row cut short (line 5)"},
      {clean_trace + "2,mo", "1 line: a row cut short (line 5)"},
      {clean_trace + "2,move,1\nKilled\n",
       "2 lines: one that is not a row (line 6), a row cut short (line 5)"}};
  for (const auto& [text, warning] : cases) {
    SCOPED_TRACE(text);
    const Trace trace = parse_trace(text, "t.csv");
    EXPECT_EQ(actions_in(trace), clean_actions);
    EXPECT_EQ(trace.form().skipped, std::string("t.csv: skipped ") + warning);
  }
  const Trace json = parse_trace("{\"x\":1,\"y\":2}\n{\"fps\":60}\nhello\n{\"x\":3,\"y", "t");
  EXPECT_EQ(json.size(), 2U);
  EXPECT_EQ(
      json.form().skipped,
      "t: skipped 3 lines: 2 that are not rows (the first is line 2), a row cut short (line 4)");
}

TEST(TraceReader, ALogThatIsCutAnywhereInItsLastRowLosesJustThatRow) {
  const std::string pose = ",0.100,0.200,5.000,0.000,0.000,0.000,0.000,1.000,0.125";
  const std::string last = "move,420.5,310.5" + pose;
  const std::string whole =
      "event,x,y,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\nrotate,400,300" +
      pose + "\nmove,410,300" + pose + "\n";
  for (const char* separator : {",", " "}) {
    for (std::size_t kept = 1; kept <= last.size(); ++kept) {
      const Trace trace = parse_trace(with_all(whole + last.substr(0, kept), ",", separator), "t");
      EXPECT_EQ(trace.size(), kept == last.size() ? 3U : 2U) << last.substr(0, kept);
      EXPECT_EQ(trace.form().skipped.has_value(), kept < last.size()) << last.substr(0, kept);
    }
  }
}

TEST(TraceReader, PointsAloneAreOneRotateDrag) {
  EXPECT_THAT(actions_in("y,x\n2,1\n4,3\n"), ElementsAre(Event::press(DragKind::rotate, {1, 2}),
                                                         Event::move({3, 4}), Event::release()));
  EXPECT_FALSE(parse_trace("y,x\n2,1\n", "").has(EventKind::frame));
}

TEST(TraceReader, DetailsMayBeSetApartByAnySpace) {
  EXPECT_THAT(actions_in("event,details\nfit,\"Radius=2\xc2\xa0point=1,2,3\tnew=1\"\n"),
              ElementsAre(Event::fit({.center = {1, 2, 3}, .radius = 2})));
}

TEST(TraceReader, NumbersThatAreNotFiniteAreReadAsTheyAre) {
  const auto x_of = [](const std::string& text) {
    return std::get<Event>(actions_in("x,y\n" + text + ",0\n")[0]).position_px.x;
  };
  for (const char* text : {"nan", "NaN", "-nan", "-nan(ind)", "1.#QNAN", "-1.#IND00", "1.#QNAN0"}) {
    EXPECT_TRUE(std::isnan(x_of(text))) << text;
  }
  for (const char* text : {"inf", "+Inf", "Infinity", "1.#INF00", "∞"})
    EXPECT_EQ(x_of(text), HUGE_VAL);
  EXPECT_EQ(x_of("-1.#INF"), -HUGE_VAL);
}

TEST(TraceReader, ShortDecimalsRoundAsTheCLibraryDoes) {
  std::mt19937_64 random(2);
  std::string text = "x,y\n";
  std::vector<double> expected;
  for (int i = 0; i < 20000; ++i) {
    std::string number = std::to_string(random()).substr(0, 1 + random() % 17);
    number.insert(random() % (number.size() + 1), ".");
    number.insert(0, random() % 2, '-');
    text += number + ",0\n";
    expected.push_back(std::strtod(number.c_str(), nullptr));
  }
  const std::vector<Action> actions = actions_in(text);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    ASSERT_EQ(std::get<Event>(actions[i]).position_px.x, expected[i]) << i;
  }
  for (const std::string bad : {".", "-", "-.", "1.2.3", "1..2", "--1", "1-"}) {
    EXPECT_THROW(actions_in("x,y\n0.5,0\n" + bad + ",0\n"), Error) << bad;
  }
}

TEST(TraceReader, WhatIsMalformedOrAmbiguousIsRefusedWithItsLineAndCause) {
  const std::string pose = "event,x,y,Eye X,eyeY,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n";
  const std::vector<std::tuple<std::string, int, const char*>> cases{
      {"# orbitlab trace 2\n" + clean_trace, 1, "version 2"},
      {clean_trace + "2,mvoe,1,2,\n", 5, "unknown event 'mvoe'; did you mean 'move'"},
      {clean_trace + "2,,1,2,\n", 5, "event is empty"},
      {clean_trace + "2,move,1,,\n", 5, "y is empty"},
      {clean_trace + "2,wheel,1,2,\n", 5, "amount is empty"},
      {clean_trace + "2,move,12 px,2,\n", 5, "x is '12 px'"},
      {clean_trace + "2,move,1e999,2,\n", 5, "x is '1e999'"},
      {clean_trace + "#N/A,move,1,2,\n", 5, "time is '#N/A'"},
      {clean_trace + "2,5,move,1,2,3\n", 5, "6 cells and the header has 5"},
      {clean_trace + "2,move,\"1,2,\n3,move,1,2,\n", 5, "never closed"},
      {clean_trace + "2,move,\"1\"2,2,\n", 5, "after a closing quote"},
      {clean_trace + "2,move,1\n3,move,1,2,\n", 5, "y is empty"},
      {clean_trace + "2,mvoe,1,2", 5, "unknown event 'mvoe'"},
      {clean_trace + "2,relase\n", 5, "did you mean 'release'"},
      {clean_trace + "2,move,12 px,2\n", 5, "x is '12 px'"},
      {"event x y\nrotate 1 2\nmvoe 1 2\n", 3, "unknown event 'mvoe'"},
      {"{\"event\":\"release\"}\n{\"event\":\"mvoe\"}\n", 2, "unknown event 'mvoe'"},
      {"{\"event\":\"move\",\"x\":1}\n", 1, "column named y"},
      {"x,y\n1 px,2 px\n", 2, "x is '1 px'"},
      {"x,y\nnothing was logged\n", 2, "x is 'nothing was logged'"},
      {clean_trace + "event,time,x,y\n", 5, "second header row, with other columns"},
      {clean_trace + "2,camera,,,1\n", 5, "needs a spec"},
      {clean_trace + "2,pose,,,\n", 5, "nine columns"},
      {clean_trace + "2,focus,,,\n", 5, "needs point="},
      {"event,amount,spec\r\n\r\ncamera,65,orbit\r\n", 3, "from 1 to 64, not 65"},
      {"event,amount,spec,details\ncamera,1,orbit,state=old\n", 2, "saved view"},
      {"x,y\n\"1,234\",5\n", 2, "decimals or thousands"},
      {"x;y\n1.234;5\n2,5;5\n", 3, "line 2 has a point"},
      {"x;y\n1.234,5;5\n", 2, "no thousands separator"},
      {"x,y,X\n1,2,3\n", 1, "two columns named x"},
      {"x,y,eye_x\n1,2,3\n", 1, "lacks eye_y"},
      {pose + "move,1,2,0,0,5,0,0,0,0,1,\n", 2, "up_z is empty"},
      {"time,event,px,py\n0,move,1,2\n", 2, "column named x"},
      {"a,b\n400,300\n", 2, "no header row"},
      {"0,rotate,400,300\n" + clean_trace, 1, "no header row"},
      {std::string("PK\3\4\0\0\0", 7), 1, "not a text file"},
      {std::string("x,y\n1,2\n\0\0\n3,4\n", 15), 3, "zero bytes"},
      {as_utf16(u"", clean_trace, false), 1, "UTF-16 with no byte-order mark"},
      {as_utf16(u"\ufeffhalf \xd83d a pair\n", clean_trace, true), 1, "half a surrogate pair"},
      {"event,x,y,button\npointerdown,1,2,primary\n", 2, "button is 'primary'"},
      {"[{\"x\": 1, \"y\": 2},\n\n {\"x\": 1,\n\"y\": \"a\"}]", 3, "y is 'a'"},
      {as_utf16(u"\ufeff", clean_trace, false) + "x", 1, "middle of a character"},
      {"x,y\n1," + std::string(70000, '2') + "\n", 2, "limit of 64 KiB"},
      {"x,y\n1,\"" + std::string(400000, '\n'), 2, "not closed within the limit"},
      {std::string(2000, '\n') + clean_trace, 1001, "no header row"}};
  for (const auto& [text, line, cause] : cases) {
    EXPECT_THAT([&] { parse_trace(text, "t.csv"); },
                ThrowsMessage<Error>(AllOf(HasSubstr("t.csv, line " + std::to_string(line) + ": "),
                                           HasSubstr(cause))));
  }
  EXPECT_THAT([] { parse_trace("", "t.csv"); }, ThrowsMessage<Error>(HasSubstr("empty")));
  EXPECT_THAT([] { parse_trace("x,y\n", "t.csv"); }, ThrowsMessage<Error>(HasSubstr("no rows")));
}

TEST(TraceReader, RowsAcrossTheReadersPiecesKeepTheirValuesAndLines) {
  constexpr std::size_t count = 30000;
  std::string text = "x,y,note\r\n";
  for (std::size_t i = 0; i < count; ++i) text += std::to_string(i) + ",0.5,\"a\r\nb\"\r\n";
  for (const std::string& bytes : {text, as_utf16(u"\ufeff", text, true)}) {
    const Trace trace = parse_trace(bytes, "t.csv");
    ASSERT_EQ(trace.size(), count + 1);
    for (std::size_t i = 1; i < count; ++i) {
      ASSERT_EQ(trace.action(i), Action(Event::move({i, 0.5})));
      ASSERT_EQ(trace.line(i), 2 + 2 * i);
    }
  }
}

TEST(TraceReader, ASurrogatePairMayStraddleTwoPieces) {
  for (const std::u16string start : {u"\ufeff", u"\ufeff\n"}) {
    std::u16string comments = start;
    for (int i = 0; i < 90'000; ++i) comments += i % 1000 == 0 ? u"\n#" : u"\U0001F600";
    EXPECT_EQ(actions_in(as_utf16(comments + u"\n", clean_trace, false)), clean_actions);
  }
}

TEST(TraceReader, DamageIsReadCountedOrRefusedByName) {
  std::mt19937 random(1);
  const std::string_view nasty = ",;\t\"\n\r#-.e9 \xff";
  int noticed = 0;
  for (int i = 0; i < 1000; ++i) {
    std::string text = clean_trace;
    for (int k = 0; k <= i % 4; ++k) text[random() % text.size()] = nasty[random() % nasty.size()];
    try {
      const Trace trace = parse_trace(text, "t.csv");
      EXPECT_LE(trace.size(), 4U) << text;
      if (trace.form().skipped) ++noticed;
    } catch (const Error& error) {
      ++noticed;
      EXPECT_THAT(error.what(), ::testing::StartsWith("t.csv"));
    }
  }
  EXPECT_GT(noticed, 500);
}

TEST(TraceReader, WhatIsNoTraceFileIsRefusedAtOnce) {
  const Scratch scratch;
  const std::string huge = scratch.write("huge.csv", clean_trace);
  std::filesystem::resize_file(huge, std::uintmax_t{9} << 30U);
  std::vector<std::pair<std::string, const char*>> cases{
      {scratch.path("missing.csv"), "No such file"},
      {scratch.folder().string(), "a folder"},
      {huge, "limit of 8 GiB"}};
#ifndef _WIN32
  ASSERT_EQ(::mkfifo(scratch.path("pipe").c_str(), 0600), 0);
  cases.insert(cases.end(),
               {{"/dev/zero", "not a text file"}, {scratch.path("pipe"), "nothing was written"}});
#endif
  for (const auto& [path, cause] : cases) {
    EXPECT_THAT([&] { read_trace(path); },
                ThrowsMessage<Error>(AllOf(HasSubstr(path), HasSubstr(cause))));
  }
}

TEST(TraceReader, RowsWithDetailsHaveALimitOnMemory) {
  const std::string row = "camera,1," + std::string(60000, 'a') + "\n";
  std::string text = "event,amount,spec\n";
  for (int i = 0; i < 1200; ++i) text += row;
  EXPECT_THAT([&] { parse_trace(text, "t.csv"); },
              ThrowsMessage<Error>(HasSubstr("256 MiB at most")));
}

}  // namespace
}  // namespace orbitlab::app
