#include "draw.h"

#include "block.h"
#include "label.h"
#include "tft.h"
#include "widget.h"

namespace {

constexpr uint16_t BLACK = 0;
constexpr uint8_t WIPE_BAND = 16;

uint16_t linesToWipe;
// The round buttons stay from screen to screen, and would blink if they were wiped.
bool showsPad;

void drawChangedRow() {
  const FieldPlace field;
  const uint16_t y = field.topOfRow(core::changedY);
  uint16_t rest = core::changedCells;
  for (uint16_t column = 0, cell = 1; rest; column++, cell <<= 1, rest >>= 1) {
    if (rest & 1) drawBlock(field.x + uint8_t(column) * field.pitch, y, field.pitch, core::tileOfCell(column, cell));
  }
}

void drawPreview(const Widget &widget) {
  const uint8_t columns = core::previewWidth(widget.id), rows = core::previewHeight(widget.id);
  const uint8_t pitch = widget.scale;
  const uint8_t left = (widget.width - columns * pitch) / 2, right = left + columns * pitch;
  const uint8_t top = (widget.height - rows * pitch) / 2, bottom = top + rows * pitch;
  tft::fill(widget.x, widget.y, widget.width, top, BLACK);
  tft::fill(widget.x, widget.y + top, left, bottom - top, BLACK);
  tft::fill(widget.x + right, widget.y + top, widget.width - right, bottom - top, BLACK);
  tft::fill(widget.x, widget.y + bottom, widget.width, widget.height - bottom, BLACK);
  // Pieces of odd and even size sit half a cell apart, so the gaps need wiping too.
  for (uint8_t column = 1; column <= columns; column++) {
    tft::fill(widget.x + left + column * pitch - 1, widget.y + top, 1, bottom - top, BLACK);
  }
  for (uint8_t row = 0; row < rows; row++) {
    const uint16_t y = widget.y + top + row * pitch;
    uint8_t cells = core::previewCells(widget.id, row);
    for (uint8_t x = left; x < right; x += pitch, cells >>= 1) {
      drawBlock(widget.x + x, y, pitch, cells & 1 ? core::previewTile(widget.id) : 0);
    }
    tft::fill(widget.x + left, y + pitch - 1, right - left, 1, BLACK);
  }
}

void drawLogo(const Widget &widget) {
  for (uint8_t at = 0; at < core::textLength; at++) {
    const uint8_t tile = 1 + (widget.slot() + at) % core::COLOUR_COUNT;
    for (uint8_t line = 0; line < core::GLYPH_HEIGHT; line++) {
      uint8_t x = widget.x + at * core::GLYPH_PITCH * widget.scale;
      for (uint8_t dots = glyphLine(core::text[at], line); dots; dots >>= 1, x += widget.scale) {
        if (dots & 1) drawBlock(x, widget.y + line * widget.scale, widget.scale, tile);
      }
    }
  }
}

void drawFrame(const Widget &widget, uint16_t colour) {
  const uint8_t edge = widget.scale;
  tft::fill(widget.x, widget.y, widget.width, edge, colour);
  tft::fill(widget.x, widget.y + widget.height - edge, widget.width, edge, colour);
  tft::fill(widget.x, widget.y + edge, edge, widget.height - 2 * edge, colour);
  tft::fill(widget.x + widget.width - edge, widget.y + edge, edge, widget.height - 2 * edge, colour);
}

void drawCross(const Widget &widget, uint16_t colour) {
  tft::fill(widget.x, widget.y + widget.height / 2 - 1, widget.width, 3, colour);
  tft::fill(widget.x + widget.width / 2 - 1, widget.y, 3, widget.height, colour);
}

void drawWidget(const Widget &widget) {
  const uint16_t ink = entry(core::INK_BRIGHT, entry(core::WIDGET_INK, widget.id));
  if (widget.kind == core::Kind::Preview) drawPreview(widget);
  else if (widget.kind == core::Kind::Logo) drawLogo(widget);
  else if (widget.kind == core::Kind::Frame) drawFrame(widget, ink);
  else if (widget.kind == core::Kind::Cross) drawCross(widget, widget.slot() == core::crossOnShow ? ink : BLACK);
  else drawLabel(widget);
}

void startWipe() {
  const bool hasPad = entry(core::SCREEN_HAS_PAD, core::screen);
  const uint16_t lines = showsPad && hasPad ? core::PAD_Y : tft::HEIGHT;
  if (lines > linesToWipe) linesToWipe = lines;
  showsPad = hasPad;
  core::forgetCells();
}

}  // namespace

bool draw::slice() {
  if (core::takeWipe()) startWipe();
  if (linesToWipe) {
    const uint8_t lines = linesToWipe < WIPE_BAND ? linesToWipe : WIPE_BAND;
    linesToWipe -= lines;
    tft::fill(0, linesToWipe, tft::WIDTH, lines, BLACK);
    return true;
  }
  if (core::isGameScreen() && core::takeChangedRow()) {
    // A piece's few cells go out together; the rows of a clear take turns with the touch panel.
    uint8_t rows = 0;
    do drawChangedRow();
    while (++rows < 4 && __builtin_popcount(core::changedCells) <= 4 && core::takeChangedRow());
    return true;
  }
  const uint8_t id = core::takeStaleWidget();
  if (id == core::NO_WIDGET) return false;
  core::writeText(id);
  drawWidget(Widget(id));
  return true;
}

void draw::dot(int16_t x, int16_t y) {
  if (x > 0 && x < tft::WIDTH - 1 && y > 0 && y < int16_t(tft::HEIGHT - 1)) tft::fill(x - 1, y - 1, 3, 3, 0xffe0);
}
