#pragma once
#include "widget.h"

// Text, alone or on a key. Each pixel is sent once, so nothing flickers.
void drawLabel(const Widget &widget);
