"""The scores. They are in A minor and C major, to agree with the sounds, whose tunes are in C."""

from music.notation import Instrument, MusicPiece, Part, joined, silent

# Each chord's bass and three upper voices, placed so that neighbours are a short move apart.
CHORDS = {
    "Am": "A2 A3 C4 E4",
    "Am/C": "C3 A3 C4 E4",
    "Am/E": "E2 A3 C4 E4",
    "Bdim/D": "D3 B3 D4 F4",
    "C": "C3 G3 C4 E4",
    "C/E": "E2 G3 C4 E4",
    "Dm": "D3 A3 D4 F4",
    "Dm/F": "F2 A3 D4 F4",
    "E": "E2 G#3 B3 E4",
    "E7": "E2 G#3 D4 E4",
    "Em": "E2 G3 B3 E4",
    "Em/G": "G2 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "G": "G2 G3 B3 D4",
}


def figured(chords: str, figure: str) -> str:
    """Return a bar of the figure for each chord: {0} is its bass and {3} its top voice."""
    return joined(*(figure.format(*CHORDS[name].split()) for name in chords.split()))


def home() -> MusicPiece:
    """A slow waltz, A A' B A. The celesta takes the middle, and stays to answer the tune's return."""
    opening = "E5:1.5 C5:.5 A4 | B4:2 G4 | A4:1.5 C5:.5 F5 | E5:2.5 r:.5 | F5:1.5 E5:.5 D5"
    question = joined(opening, "E5 C5 A4 | B4:1.5 C5:.5 D5 | B4:2 r")
    answer = joined(opening, "C5 E5 A4 | B4:1.5 A4:.5 G#4 | A4:2 r")
    middle = joined(
        "C5 F5 A5 | B5:1.5 A5:.5 G5 | B4 E5 G5 | C6:1.5 B5:.5 A5",
        "F5:1.5 G5:.5 A5 | G5 E5 C5 | D5 F5 A5 | G#5:2 B5",
    )
    under_middle = "A4:3 | G4:2 D4 | G4:3 | E4:2 r | A4:2 F4 | G4:3 | A4:2 D5 | B4:2 r"
    echoes = "r:3 | r E6 B5 | r:3 | r G5 C6 | r:3 | r:3 | r:3 | r C6 A5"

    asking = "Am Em/G F C Dm Am/C Bdim/D E"
    answering = "Am Em/G F C Dm Am/E E7 Am"
    wandering = "F G Em Am Dm C/E Dm/F E"
    waltz = "r {1}+{2}+{3} {2}+{3}"
    flowing = "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {2}:.5 {1}:.5"

    tune = joined(question, answer, under_middle, answer)
    bells = joined(silent(16, 3), middle, echoes)
    harp = joined(
        figured(f"{asking} {answering}", waltz), figured(wandering, flowing), figured(answering, waltz)
    )
    bass = figured(f"{asking} {answering} {wandering} {answering}", "{0} r:2")
    strings = joined(silent(8, 3), figured(f"{answering} {wandering} {answering}", "{1}+{3}:3"))
    return MusicPiece(
        tempo=90,
        metre=3,
        bars=32,
        parts=(
            Part(Instrument.CLARINET, tune, 0, pan=0.1, velocity=60),
            Part(Instrument.CELESTA, bells, -1, pan=-0.2, sustain_beats=0.5),
            Part(Instrument.HARP, harp, -5, pan=-0.35, sustain_beats=0.25),
            Part(Instrument.PIZZICATO, bass, -4, pan=0.2, sustain_beats=1),
            Part(Instrument.SLOW_STRINGS, strings, -11, pan=0.3, velocity=50),
        ),
    )


def journey() -> MusicPiece:
    """A walk uphill: each of the flute's calls reaches higher, until the last one comes home."""
    chords = "Am Em F C Dm Am F G C G Am F Dm Am/C F Em"
    calls = joined(
        "r:4 | r:2 E4 G4 | A4:2 C5 A4 | G4:3 r",
        "r:2 A4 D5 | C5:3 E5 | C5:2 A4 C5 | B4:3 r",
        "r:4 | r:2 B4 D5 | E5:2 A5 G5 | F5:3 r",
        "r:2 F5 D5 | E5:2 C5:2 | A4:3 C5 | B4:2 r:2",
    )
    pause = silent(3, 4)
    stars = joined(silent(4, 4), "F5:2 r:2", pause, "r G5 E6:2", pause, "A5:2 r:2", pause)
    harp = figured(chords, "{0} {1} {3} {2}")
    return MusicPiece(
        tempo=60,
        metre=4,
        bars=16,
        parts=(
            Part(Instrument.FLUTE, calls, 0, pan=0.15, velocity=52),
            Part(Instrument.HARP, harp, -1, pan=-0.3, velocity=54, sustain_beats=0.5),
            Part(Instrument.CELESTA, stars, -6, pan=0.4, velocity=52, sustain_beats=1),
            Part(Instrument.SLOW_STRINGS, figured(chords, "{0}+{2}:4"), -8, pan=0.2, velocity=44),
        ),
    )


def champion() -> MusicPiece:
    """The waltz's dotted rhythm, turned upwards and into the major."""
    trumpet = "E4:1.5 G4:.5 C5 | A4:1.5 C5:.5 F5 | E5:1.5 C5:.5 D5 | C5:3"
    horns = "G3+C4:2 G3+E4 | A3+F4:2 C4+A4 | C4+G4:2 B3+F4 | C4+E4:3"
    strings = "C3+G3+E4:3 | F2+A3+F4:3 | G2+G3+E4:2 G2+G3+F4 | C3+G3+E4:3"
    drums = "C3:2 C3 | F2:3 | G2:2 G2:.5 G2:.5 | C3:3"
    bells = joined(silent(3, 3), "C5:.25 E5:.25 G5:.25 C6:.25 E6:.25 G6:.25 C7:1.5")
    return MusicPiece(
        tempo=120,
        metre=3,
        bars=4,
        loops=False,
        parts=(
            Part(Instrument.TRUMPET, trumpet, 0, pan=0.1, velocity=80),
            Part(Instrument.HORN, horns, -3, pan=-0.3, velocity=80),
            Part(Instrument.STRINGS, strings, -6, pan=0.3, velocity=76),
            Part(Instrument.TIMPANI, drums, -7, velocity=76, sustain_beats=1),
            Part(Instrument.CELESTA, bells, -5, pan=-0.3, velocity=76, sustain_beats=1),
        ),
    )
