//! The five characters, in their own voices.

use ai::Character;
use table::talk::{Occasion, Remark};

use super::grammar::all_of;

pub(crate) fn remark(remark: Remark) -> String {
    let line = lines(remark.character, remark.occasion)[remark.line];
    line.replace("{faces}", all_of(remark.face))
}

pub(crate) fn lines(character: Character, occasion: Occasion) -> &'static [&'static str] {
    use Character::*;
    use Occasion::*;
    match (character, occasion) {
        (Nori, Opens) => &["Empecemos con sensatez.", "Una cifra prudente para abrir."],
        (Nori, ModestBid) => {
            &["Conté dos veces.", "Un número sensato.", "Nada del otro mundo.", "Dentro del margen."]
        }
        (Nori, SteepBid) => &[
            "No lo digo a la ligera.",
            "Ay. A esto hemos llegado.",
            "Hice las cuentas. Qué pena.",
            "Esto ya me da vértigo.",
        ],
        (Nori, SameFace) => &["Mucho se habla de {faces}.", "Tres apuestas de {faces}. Tomo nota."],
        (Nori, BidsOnes) => &["Ases. Me leí las reglas.", "Con permiso: ases."],
        (Nori, LastDie) => &["Un dado, al menos, se cuenta fácil.", "Toca apretarse el alga."],
        (Nori, Calls) => &[
            "No me cuadra.",
            "Quisiera ver esas cuentas.",
            "Perdón, pero toca auditoría.",
            "Mis números dicen que no.",
        ],
        (Nori, IsCalled) => {
            &["Adelante, comprueba.", "¿Habré redondeado de más?", "Cuenten despacio, por favor."]
        }
        (Nori, CaughtOut) => {
            &["Me falló la cuenta.", "Sobre el papel salía.", "Quisiera presentar una fe de erratas."]
        }
        (Nori, BidHeld) => &["Tal como calculé.", "Todo consta en el libro."],
        (Nori, CallWon) => &["La aritmética nunca falla.", "No lo disfruto. Casi."],
        (Nori, CallLost) => &["Anotado. No se repetirá.", "Admito mi error."],
        (Nori, WasFooled) => {
            &["Tu apuesta era falsa. ¡Y me la creí!", "Confié en tu palabra. Qué vergüenza."]
        }
        (Nori, Streak) => &["Tres seguidas. Bonita estadística.", "A esto se le llama tendencia."],
        (Nori, Revenge) => &["Cuentas saldadas.", "Un dado, devuelto con recibo."],
        (Nori, GoesOut) => &["Estaré por aquí, repasando las sumas."],
        (Nori, Wins) => &["Despacio y con buena letra."],

        (Mochi, Opens) => &["¡Yo primero! ¡Yo primero!", "¡Empecemos a lo grande!"],
        (Mochi, ModestBid) => {
            &["¡Solo estoy calentando!", "¿Mentiría esta carita?", "¡Pan comido!", "¡Boing! ¡Para arriba!"]
        }
        (Mochi, SteepBid) => {
            &["¡Todo o nada!", "¡Duda si te atreves!", "¡Tengo un montón!", "¡Contar es de cobardes!"]
        }
        (Mochi, SameFace) => &["Uy, ¿todos vamos con {faces}?", "¡Olé! ¡Que vivan los {faces}!"],
        (Mochi, BidsOnes) => &["¡Ases! ¡Porque sí!", "¡Sorpresa! ¡Ases!"],
        (Mochi, LastDie) => &["¡Un dado y cero miedo!", "¡Cacho chico, corazón grande!"],
        (Mochi, Calls) => &[
            "¡Ja! ¡Eso no lo digo ni yo!",
            "¡Entre pillos nos conocemos!",
            "¡Arriba esos cachos!",
            "¡Que no, que no y que no!",
        ],
        (Mochi, IsCalled) => &["El mío ni lo levanten…", "¿Quién, yo?", "¡Ay, no quiero mirar!"],
        (Mochi, CaughtOut) => &["¡Valió la pena!", "¡Que me quiten lo bailado!", "Es que soñé con {faces}."],
        (Mochi, BidHeld) => &["¡Tachán! ¿Lo dudabas?", "¿Era verdad? Digo… ¡claro!"],
        (Mochi, CallWon) => &["¡Suelta ese dado!", "¡Deja los faroles a quien sabe!"],
        (Mochi, CallLost) => &["¿Quién dice la verdad en este juego?", "¡Buu! ¡La verdad es trampa!"],
        (Mochi, WasFooled) => &["¿Me mentiste? ¡Qué orgullo!", "¡Oye! ¡Colarlas es lo mío!"],
        (Mochi, Streak) => &["¡Tres seguidas! ¡Que alguien me pare!", "¡Voy rodando cuesta arriba!"],
        (Mochi, Revenge) => &["¡Eso por aplastarme!", "¡La venganza es dulce, como yo!"],
        (Mochi, GoesOut) => &["Plof."],
        (Mochi, Wins) => &["¡Abran paso a la bolita!"],

        (Yuzu, Opens) => &["Abro yo. Que nadie se mueva.", "A ver quién pestañea."],
        (Yuzu, ModestBid) => &[
            "Te estoy vigilando.",
            "Lo dejo pasar. Por ahora.",
            "Mmm. Demasiada calma.",
            "Saca tus conclusiones.",
        ],
        (Yuzu, SteepBid) => &[
            "Aquí alguien miente.",
            "Ustedes me obligaron.",
            "Aquí hay gato encerrado.",
            "Anda. Duda de mí.",
        ],
        (Yuzu, SameFace) => &["Qué curioso: todos tienen {faces}.", "Otra vez {faces}. Es un complot."],
        (Yuzu, BidsOnes) => &["Ases. Explica eso.", "A ver quién se esconde tras los ases."],
        (Yuzu, LastDie) => &["Un dado. Tampoco me fío de él.", "Sin salida, pero alerta."],
        (Yuzu, Calls) => &["Enséñamelo.", "No me lo trago.", "Pestañeaste.", "Cachos arriba. Y despacito."],
        (Yuzu, IsCalled) => {
            &["¿Sospechas de mí? ¿De mí?", "Nada que declarar.", "Conque esto es lo que se siente."]
        }
        (Yuzu, CaughtOut) => {
            &["Me tendieron una trampa.", "Sin comentarios.", "Alguien me cambió los dados."]
        }
        (Yuzu, BidHeld) => &["Espero una disculpa.", "Te equivocaste de culpable."],
        (Yuzu, CallWon) => &["Lo sabía.", "Caso cerrado."],
        (Yuzu, CallLost) => &["Esos dados son cómplices.", "Sigo sin creerte."],
        (Yuzu, WasFooled) => {
            &["Esa apuesta era falsa. ¡Por una vez que confío!", "Me colaste una. Va a tu expediente."]
        }
        (Yuzu, Streak) => &["Tres casos, tres victorias.", "Nada atraviesa esta cáscara."],
        (Yuzu, Revenge) => &["Nunca olvido una cara.", "Con acidez, pero en paz."],
        (Yuzu, GoesOut) => &["Esto viene de muy arriba."],
        (Yuzu, Wins) => &["Piensa mal y acertarás."],

        (Taro, Opens) => &["Toda cosecha empieza en semilla.", "Empecemos con calma."],
        (Taro, ModestBid) => {
            &["Sin prisa.", "Pasito a pasito.", "Después de ti.", "Un poco de agua, un poco de sol."]
        }
        (Taro, SteepBid) => {
            &["Cuídate del agua mansa…", "Me lleva la corriente.", "Ya veremos.", "Hasta la raíz se estira."]
        }
        (Taro, SameFace) => &["Parece temporada de {faces}.", "El viento sopla hacia los {faces}."],
        (Taro, BidsOnes) => &["De vuelta al origen: ases.", "Lo pequeño también cuenta."],
        (Taro, LastDie) => &["Con una semilla basta.", "Cacho ligero llega lejos."],
        (Taro, Calls) => &[
            "Ya esperé bastante.",
            "Ese árbol es demasiado alto.",
            "Veamos qué ha crecido.",
            "Hora de cavar.",
        ],
        (Taro, IsCalled) => &["Lo que hay, hay.", "Cava, si quieres.", "Respira. Levanta el cacho."],
        (Taro, CaughtOut) => &["Cosecha flaca.", "En fin. Volverá a brotar.", "Sembré antes de tiempo."],
        (Taro, BidHeld) => &["Las raíces son hondas.", "La tierra provee."],
        (Taro, CallWon) => &["La paciencia da sus frutos.", "La fruta madura cae sola."],
        (Taro, CallLost) => &["Un dado. El año es largo.", "Cavé demasiado pronto."],
        (Taro, WasFooled) => {
            &["Tu apuesta estaba hueca, y la dejé pasar.", "Se me coló una mala hierba. Bien sembrada."]
        }
        (Taro, Streak) => &["Tres buenas cosechas.", "El río encontró su cauce."],
        (Taro, Revenge) => &["Se cosecha lo que se siembra.", "Ya dije que sé esperar."],
        (Taro, GoesOut) => &["Vuelvo a la tierra. Hasta la primavera."],
        (Taro, Wins) => &["Quien va despacio llega lejos."],

        (Miso, Opens) => &["¡Marchando el primer plato!", "Algo ligero para empezar."],
        (Miso, ModestBid) => {
            &["Vamos a revolver la olla.", "Prueba esta.", "Una pizca más.", "A fuego lento."]
        }
        (Miso, SteepBid) => {
            &["¡Bien picante!", "¡Cuidado, que quema!", "¿Quién necesita receta?", "¡Más fuego!"]
        }
        (Miso, SameFace) => &["¿Solo hay {faces} en la carta?", "¡Otra ración de {faces}!"],
        (Miso, BidsOnes) => &["Ases: ¡mi ingrediente secreto!", "¡Un chorrito de ases!"],
        (Miso, LastDie) => &["Me queda una miga.", "Plato chico, mucho sabor."],
        (Miso, Calls) => {
            &["¡Eso está crudo!", "¡A destapar las ollas!", "Aquí huele a quemado.", "Ese plato lo devuelvo."]
        }
        (Miso, IsCalled) => &["¡No destapes todavía!", "Todo el mundo opina.", "Quizá le falte un minuto…"],
        (Miso, CaughtOut) => &["Demasiada sal.", "Uy, se me quemó el caldo.", "Se me bajó el suflé."],
        (Miso, BidHeld) => &["¡Servido y humeante!", "En su punto."],
        (Miso, CallWon) => &["Delicioso.", "¡Mucho vapor y poca sopa!"],
        (Miso, CallLost) => &["Me como mis palabras.", "Ay. Me quemé la lengua."],
        (Miso, WasFooled) => &["¡Tu apuesta era pura espuma, y me la tragué!", "Me diste gato por liebre."],
        (Miso, Streak) => &["¡Tres platos, y todos míos!", "¡Esto ya hierve!"],
        (Miso, Revenge) => &["Se sirve fría.", "Aquí tienes la cuenta."],
        (Miso, GoesOut) => &["La cocina cierra."],
        (Miso, Wins) => &["Un aplauso para el chef. ¡Que soy yo!"],
    }
}
