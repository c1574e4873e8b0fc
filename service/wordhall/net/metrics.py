"""The server's figures as Prometheus text. They are read only when asked for, so a move pays nothing."""

from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from wordhall.hub.admin.status import NodeStatus
from wordhall.hub.session.meter import BOUNDS

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def metrics_text(status: NodeStatus) -> bytes:
    registry = CollectorRegistry()
    registry.register(_Figures(status))
    ProcessCollector(registry=registry)
    return generate_latest(registry)


class _Figures(Collector):
    def __init__(self, status: NodeStatus) -> None:
        self._status = status

    def collect(self) -> Iterator[Metric]:
        status, meter = self._status, self._status.meter
        yield GaugeMetricFamily("wordhall_players_online", "Players on this node.", len(status.players))
        yield GaugeMetricFamily("wordhall_games_in_play", "Their unfinished games.", status.games_in_play)
        yield GaugeMetricFamily("wordhall_rooms_in_play", "Rooms that they are in.", len(status.live_rooms))
        yield GaugeMetricFamily("wordhall_ready", "1 while moves can be stored.", status.ready)
        yield CounterMetricFamily("wordhall_moves", "Requests that were stored.", meter.moves)
        yield CounterMetricFamily(
            "wordhall_log_lines_dropped", "Log lines that were lost.", status.recent_log.dropped()
        )
        errors = CounterMetricFamily("wordhall_errors", "Refused requests.", labels=["code"])
        for code, count in meter.errors.items():
            errors.add_metric([code], count)
        yield errors
        buckets = list(zip([*map(str, BOUNDS), "+Inf"], accumulate(meter.replies), strict=True))
        yield HistogramMetricFamily(
            "wordhall_reply_seconds", "From a move to its reply.", buckets, meter.seconds
        )
