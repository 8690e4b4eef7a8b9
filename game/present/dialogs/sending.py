"""A link or a result on its way to someone: by the share sheet, or else the clipboard, or else by hand."""

from game.present.navigator import ToByHand, Ui


def share(ui: Ui, link: str, notice: str) -> None:
    ui.host.share(link, lambda was_offered: None if was_offered else copy(ui, link, notice))


def copy(ui: Ui, text: str, notice: str) -> None:
    """For the button "share". `notice` says that the text was copied."""

    def copied(allowed: bool) -> None:
        if allowed:
            ui.notices.add(notice)
            ui.page.invalidate()
        else:
            ui.navigator.open(ToByHand(text), "share")

    ui.host.copy(text, copied)
