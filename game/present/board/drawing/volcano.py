"""The whole picture. It holds no ids, so any number of them can share a page."""

from game.core import TrackPlan
from game.present.board.drawing.channels import channels
from game.present.board.drawing.outline import MARGIN
from game.present.board.drawing.pen import units
from game.present.board.drawing.plants import plants
from game.present.board.drawing.rock import rock


def volcano_svg(plan: TrackPlan, lid: bool) -> str:
    """An inline <svg> of the rim plus MARGIN. Without the lid, every track is an open groove."""
    right, bottom = plan.rim[0] + MARGIN, plan.rim[1] + MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{units(-right, -bottom, 2 * right, 2 * bottom)}"'
        ' fill="none" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        f"{rock(plan)}{plants(plan)}{channels(plan, lid)}</svg>"
    )
