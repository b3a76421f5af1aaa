import{d as V}from"./chunk-RCXPBPL7.js";import{a as v,b as z,c as U}from"./chunk-3Q4RGHQD.js";import{i as D,k as K}from"./chunk-DLY562UF.js";import{A as M,a as E,b as L,c as n,e as u,g as q,h as T,i as g,o as y,p as k,q as P,r as S,s as N,v as e,w as O,x as j,y as R,z as B}from"./chunk-55X5V5AE.js";import{b as h}from"./chunk-LF3PYREK.js";var A="hey_robot.address";function C({invitation:p}){return(localStorage.getItem(A)==="remote_url"?p?.remote_url:null)??p?.local_url??p?.remote_url??""}var $=class extends q{constructor(){super(...arguments);this.url=""}async firstUpdated(){this.encoder=await import("./qr-G5WNLI2D.js")}render(){let{size:t,path:r}=this.encoder?.qrPath(this.url)??{size:1,path:""};return n`<svg role="img" aria-label=${e("join_code")} viewBox="0 0 ${t} ${t}" shape-rendering="crispEdges"><path d=${r} /></svg>`}};$.styles=L`svg{display:block;border-radius:.6em;background:#fff}`,h([T()],$.prototype,"url",2),h([g()],$.prototype,"encoder",2),$=h([y("hey-robot-join-code")],$);var H=E("hey-robot-join-code{justify-self:center;width:min(15em,100%)}li.box{padding:.2em .3em .2em .8em}li.box .round{font-size:.75em}");var w=class extends N{constructor(){super(...arguments);this.screenApproved=!1}firstUpdated(){this.session.party.invitation||this.invite()}render(){let{party:t}=this.session,{invitation:r}=t;if(!r)return n`<div class="stack">
<p>${e("not_invited")}</p>${k(this.error)}
<button class="primary" @click=${()=>this.invite()}>${e("create_link")}</button>
</div>`;let i=C(t),c=["local_url","remote_url"].map(s=>({id:s,name:e(s)})),d=s=>{localStorage.setItem(A,s),this.requestUpdate()};return n`<div class="stack">
<p>${e("scan")}</p>
<hey-robot-join-code .url=${i}></hey-robot-join-code>
${r.local_url&&r.remote_url?U(e("guests_are"),c,i===r.local_url?"local_url":"remote_url",d):u}
<input readonly aria-label=${e("link")} .value=${i} @focus=${s=>s.target.select()} />
<ul class="row" ?hidden=${!t.guests.length}>${t.guests.map(s=>this.guest(s))}</ul>
<form class="box stack" @submit=${P(({code:s=""},l)=>this.approve(s,l))}>
<small>${e("tv_steps",{url:i&&new URL("/hey_robot/tv",i).href})}</small>
<div class="row">
<input class="grow" name="code" aria-label=${e("tv_code")} placeholder=${e("tv_code")} required autocomplete="off" />
<button>${e("tv_approve")}</button>
</div>
${this.screenApproved?n`<p class="note" role="status">${e("tv_approved")}</p>`:u}
</form>
${k(this.error)}
<div class="row spread">
<small>${e("expires",{time:O(r.expires)})}</small>
<button class="chip" @click=${()=>this.invite(!0)}>${e("revoke")}</button>
</div>
</div>`}guest({id:t,name:r,team:i,online:c}){let d=()=>this.attempt(this.session.send("remove_guest",{guest:t}));return n`<li class="box row t${i}">
<i class="shape"></i><b>${r}</b>
<small>${i?this.session.teamName(i):""}${c?"":` · ${e("away")}`}</small>
${M("close",e("remove_guest",{name:r}),d)}
</li>`}invite(t){this.attempt(this.session.send("invite",{revoke:t}))}async approve(t,r){await this.attempt(this.session.send("approve_screen",{code:t.trim()})),this.screenApproved=!this.error,this.screenApproved&&r.reset()}};w.styles=[R,H],h([g()],w.prototype,"screenApproved",2),w=h([y("hey-robot-invite")],w);var Q=["winning_score","head_start","best_of","turn_seconds","hints","question_words","answer_words"],X=["equal_turns","fouls_cost_turn","free_rephrase","rotate_askers","harder_cards"],Z=["winning_score","head_start","best_of","equal_turns"];function Y(p,m,t){let{language:r,robot:i,speakers:c}={...p.defaults,...m},d=[...new Set([r,...p.packs.map(o=>o.language)])],s={id:"",name:e("automatic")},l=p.personalities.map(o=>({id:o,name:e(`personality_${o}`)}));return n`<div class="fields">
${v(e("language"),d.map(o=>({id:o,name:j(o)})),r,o=>t({language:o,pack:void 0}))}
${v(e("pack"),[s,...p.packs.filter(o=>o.language===r)],m.pack??"",o=>t({pack:o||void 0}))}
${p.robots.find(({id:o})=>o===i)?.kind==="model"?v(e("personality"),[s,...l],m.personality??"",o=>t({personality:o||void 0})):u}
</div>
<fieldset ?hidden=${!p.speakers.length}>
<legend>${e("speakers")}</legend>
<div class="fields">
${p.speakers.map(({id:o,name:_})=>z(_,c.includes(o),x=>t({speakers:x?[...c,o]:c.filter(a=>a!==o)})))}
</div>
</fieldset>`}function G(p,m,t,r){let i=s=>m.mode==="versus"||!Z.includes(s),c=s=>n`<label>${e(s)}
<input type="number" required min=${p.limits[s]?.[0]??0} max=${p.limits[s]?.[1]??u}
.value=${`${m[s]}`} @change=${l=>r({[s]:Number(S(l))})} />
</label>`,d=s=>l=>{let o=t.map((_,x)=>m.players?.[x]??[]);o[s]=S(l).split(",").map(_=>_.trim()).filter(Boolean),r({players:o})};return n`<div class="fields">
${Q.filter(i).map(c)}
${m.head_start&&i("head_start")?v(e("head_start_team"),t.map((s,l)=>({id:`${l+1}`,name:s})),`${m.head_start_team}`,s=>r({head_start_team:Number(s)})):u}
</div>
<div>${X.filter(i).map(s=>z(e(s),m[s],l=>r({[s]:l})))}</div>
${(m.rotate_askers?t:[]).map((s,l)=>n`<label>${e("players",{team:s})}<input .value=${m.players?.[l]?.join(", ")??""} @change=${d(l)} /></label>`)}`}var W=E(":host{container-type:inline-size}.rules{font-size:.92em}.teams,.presets{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:.6em}.teams label{--piece: #fff;position:relative}.teams label input{padding-left:2em;background:var(--team);box-shadow:inset 0 -.2em #0004;color:#fff;font-size:1.1em;font-weight:800}.teams label .shape{position:absolute;top:1.05em;left:.85em}fieldset .row{gap:0 1.2em}.presets button{position:relative;flex-direction:column;align-items:start;justify-content:start;gap:.2em;padding:.8em .8em 1em;border-radius:1em;background:var(--cream);box-shadow:inset 0 -.3em #4a3a7a44,0 1px 3px #0003;color:var(--night);text-align:start}.presets button:hover{translate:0 -3px}.presets button.children{background:var(--mint)}.presets button.party{background:var(--lilac)}.presets button.coop{background:var(--rose)}.presets button .icon{font-size:1.4em}.presets button b{font-size:1.15em;font-weight:900}.presets button span{font-size:.82em;font-weight:400}.presets button mark{position:absolute;top:0;right:0;padding:.25em .7em;border-radius:0 1.2em;background:var(--night);color:#fff}.fields{display:grid;grid-template-columns:repeat(auto-fill,minmax(11em,1fr));align-items:end;gap:.6em}@container (width > 36em){.presets{grid-template-columns:repeat(4,minmax(0,1fr))}.rules{grid-auto-columns:1fr;grid-auto-flow:column;gap:1em;margin-bottom:.6em}}");var F=40,J={classic:"grid",children:"heart",party:"star",coop:"invite"},b=class extends N{constructor(){super(...arguments);this.chosen={};this.preset="classic";this.online=!1;this.starting=!1;this.change=t=>{this.chosen={...this.chosen,...t}}}willUpdate(){let t=this.session.connection==="online";t&&!this.online&&this.attempt(this.session.send("get_setup")).then(r=>this.setup=r),this.online=t}get teams(){let t=this.game.teams.map(r=>r.name);return this.chosen.teams??(t.length===2?t:this.setup?.defaults.teams??[])}render(){let{setup:t,chosen:r,teams:i,change:c}=this,d=t?.presets.find(({id:a})=>a===this.preset)?.rules;if(!t||!d)return k(this.error);let{status:s}=this.game,l=t.robots.map(({id:a,name:f,kind:I})=>({id:a,name:I==="room_speaker"?e(I):f})),o=r.robot??t.defaults.robot,_=t.presets.map(({id:a})=>({id:a,name:e(`preset_${a}`)})),x=a=>f=>c({teams:i.with(a,S(f))});return n`<div class="stack">
${s==="idle"?K(D,d.winning_score):u}
${s==="idle"||s==="finished"?u:n`<p class="note">${e("replaces_game")}</p>`}
${t.unspoken_language?n`<p class="note">${e("unspoken",{language:j(t.unspoken_language)})}</p>`:u}
<div class="teams">
${i.map((a,f)=>n`<label class="t${f+1}"><i class="shape"></i>
<input aria-label=${e("team_number",{n:f+1})} maxlength=${F} .value=${a} @input=${x(f)} />
</label>`)}
</div>
${U(e("who_answers"),l,o,a=>c({robot:a}))}
${o==="room_speaker"?n`<small>${e("room_explained")}</small>`:u}
<h3>${e("pick_preset")}</h3>
<div class="presets">
${t.presets.map(({id:a,suggested:f})=>n`<button class=${a} aria-label=${e(`preset_${a}`)} aria-describedby=${a} @click=${()=>this.start(a)}>
${B(J[a])}<b>${e(`preset_${a}`)}</b>
<span id=${a}>${e(`preset_${a}_about`)}${f?n`<mark>${e("suggested")}</mark>`:u}</span>
</button>`)}
</div>
${k(this.error)}
<details>
<summary>${e("details")}</summary>
<form class="stack box" @submit=${P(()=>this.start(this.preset))}>
${v(e("based_on"),_,this.preset,a=>this.preset=a)}
${Y(t,r,c)}
${G(t,{...d,...r},i.slice(0,d.mode==="coop"?1:2),c)}
<button class="primary">${e("start")}</button>
</form>
</details>
</div>`}async start(t){if(this.starting)return;this.starting=!0;let{revision:r,status:i}=this.game,c=this.teams.map((s,l)=>s.trim()||e("team_number",{n:l+1})),d={...this.chosen,teams:c,preset:t,revision:r,replace:i!=="idle"};await this.attempt(this.session.send("start_game",d))&&this.dispatchEvent(new Event("started")),this.starting=!1,await this.updateComplete,this.find("[role=alert]")?.scrollIntoView({block:"nearest"})}};b.styles=[R,V,W],h([g()],b.prototype,"setup",2),h([g()],b.prototype,"chosen",2),h([g()],b.prototype,"preset",2),b=h([y("hey-robot-new-game")],b);export{C as a};
