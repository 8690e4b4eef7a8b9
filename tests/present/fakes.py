"""Storage, sound, the voice and the host, as the make-believe tablet has them."""

from game.present.ui import sounds
from game.present.ui.device import StorageError

SOUNDS = {id(sound): name.lower() for name, sound in vars(sounds).items() if isinstance(sound, list)}


class Storage(dict):
    room = 5_000_000

    def put(self, key, text):
        if sum(len(k + v) for k, v in {**self, key: text}.items()) > self.room:
            raise StorageError("full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class FakeBrowser:
    slot = ""
    home = "https://lava.test/"
    can_fill_screen = has_voice = is_private = True
    pack_time = 50
    embedded = update_waiting = speaking = storage_lasts = False
    offline_ready = packs_arrive = may_copy = may_share = True

    def __init__(self):
        self.spoken, self.sounds, self.told, self.asked_to_last = [], [], [], []
        self.updates = self.restarts = 0
        self.clipboard = None

    def play(self, sound, *_):
        self.sounds.append(SOUNDS.get(id(sound)))

    def set_music(self, tune):
        self.music = tune

    def set_pace(self, pace):
        self.pace = pace

    def speaks(self, _):
        return self.has_voice

    def say(self, text, _):
        is_shown = any(text == node.text for node in self.root.walk())
        assert is_shown or not self.is_private, f"no caption for {text!r}"
        self.spoken.append(text)

    def tell(self, event, detail):
        self.told.append((event, detail))

    def keep_awake(self, awake):
        self.awake = awake

    def apply_update(self):
        self.updates += 1

    def ask_for_lasting_storage(self, may_prompt, then):
        self.asked_to_last.append(may_prompt)
        then(self.storage_lasts)

    def share(self, link, then):
        self.shared = link if self.may_share else None
        then(self.may_share)

    def copy(self, text, then):
        self.clipboard = text if self.may_copy else None
        then(self.may_copy)

    def save_file(self, name, text):
        self.saved_file = name, text.encode()

    def open_file(self, limit, then):
        then(self.file_to_pick[:limit])

    def restart(self):
        self.restarts += 1

    def load_pack(self, name, then):
        self.clock.after("pack", self.pack_time, lambda: then(self.packs_arrive))

    def hush(self):
        pass

    def toggle_full_screen(self):
        pass
