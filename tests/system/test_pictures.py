"""Compares stills with pictures that were looked at and kept. `./dev pictures` renews those."""
from harness import Case
from references import FOLDER, PICTURES, differences


class Pictures(Case):
    def test_each_still_matches_its_reference(self):
        for name, flags in PICTURES.items():
            with self.subTest(name):
                self.hanoi(f"{flags} -o still.png")
                self.assertEqual(differences(self.folder / "still.png", FOLDER / f"{name}.png")[:9], [])

    def test_the_comparison_sees_a_disc_that_has_moved_a_little(self):
        self.hanoi(f"{PICTURES['links']} --start 9.53 -o still.png")
        self.assertNotEqual(differences(self.folder / "still.png", FOLDER / "links.png"), [])
