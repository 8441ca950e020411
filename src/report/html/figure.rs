//! Puts figures into the page: small ones as SVG, large ones as pictures that are embedded once each.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, PreEscaped, html};

use crate::interface::Figure;
use crate::messages::message;

/// Keeps the page small enough to mail when a whole class fails on large inputs.
const PICTURE_BYTES: usize = 12 << 20;

#[derive(Default)]
pub struct Figures {
    /// Each large figure's PNG, in Base64.
    pictures: Vec<String>,
}

impl Figures {
    pub fn draw(&mut self, figure: &dyn Figure) -> Markup {
        let (width, height) = figure.aspect();
        html! {
            figure {
                @if figure.is_small() {
                    (PreEscaped(figure.svg()))
                } @else if let Some(number) = self.embed(figure) {
                    svg.large role="img" aria-label=(message!("exhibit-input")) style={ "aspect-ratio:" (width) "/" (height) } {
                        use href={ "#picture-" (number) } {}
                    }
                } @else {
                    p { (message!("not-drawn")) }
                }
                figcaption.faint { (figure.caption()) }
            }
        }
    }

    fn embed(&mut self, figure: &dyn Figure) -> Option<usize> {
        let png = STANDARD.encode(figure.png());
        if let Some(number) = self.pictures.iter().position(|known| *known == png) {
            return Some(number);
        }
        if self.pictures.iter().map(String::len).sum::<usize>() > PICTURE_BYTES {
            return None;
        }
        self.pictures.push(png);
        Some(self.pictures.len() - 1)
    }

    /// What the large figures refer to.
    pub fn pictures(&self) -> Markup {
        html! {
            svg #pictures aria-hidden="true" {
                defs {
                    @for (number, png) in self.pictures.iter().enumerate() {
                        image id={ "picture-" (number) } width="100%" height="100%"
                            preserveAspectRatio="xMinYMin" href={ "data:image/png;base64," (png) } {}
                    }
                }
            }
        }
    }
}
