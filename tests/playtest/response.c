#include "playtest/response.h"

#include "base/basics.h"

/* The share of a surprise that one tick corrects. About ten presses teach most of a response. */
#define LEARNING_RATE 0.02f

static int span_of_press(Press press)
{
    return min_int(press.age / RESPONSE_SPAN_TICKS, RESPONSE_SPANS - 1);
}

Press press_after(Press press, int direction)
{
    if (direction != 0 && (direction != press.direction || !press.held))
        return (Press){direction, 0, true};
    return (Press){press.direction, press.age + 1, direction != 0};
}

Response response_new(float cells_per_tick)
{
    Response response = {0};

    for (int span = 0; span < RESPONSE_SPANS; span++)
        response.held[span] = cells_per_tick;
    return response;
}

float response_travel(const Response *response, Press press)
{
    const float *speeds = press.held ? response->held : response->released;
    return (float)press.direction * (press.age == 0 ? 1 : speeds[span_of_press(press)]);
}

void response_learn(Response *response, Press press, float cells)
{
    float *speed = &(press.held ? response->held : response->released)[span_of_press(press)];

    if (press.direction != 0 && press.age > 0)
        *speed += LEARNING_RATE * (cells * (float)press.direction - *speed);
}
